// Builds a catalogue and a View from a picture, for drawing without a server. It needs no DOM.

const entry = (key, glyph, color, tags = []) => ({
  key,
  name: key,
  description: '',
  glyph,
  color,
  notes: [],
  tags,
});

const tile = (key, glyph, color, tags, traits) => ({
  entry: entry(key, glyph, color, tags),
  ...{
    solid: false,
    opaque: false,
    diggable: false,
    buildable: false,
    drag: 0,
    glow: 0,
    ...traits,
  },
});

const actor = (key, glyph, color, role, size = 1) => ({
  entry: entry(key, glyph, color),
  role,
  size,
  blocks: role !== 'Hero',
});

export const STYLES =
  'slash arrow fire rock charge web poison beam shadow lightning holy water sand sun moon summon'.split(
    ' ',
  );

/** The tags of a monster's attacks, by key. */
const ATTACKS = {
  step_off: ['answer:step_off'],
  wall: ['answer:wall'],
  share: ['answer:gather', 'share'],
  carry: ['answer:apart', 'carry'],
  tether: ['answer:apart', 'tether'],
  pin: ['answer:wall', 'pin'],
  shelter: ['answer:wall', 'shelter'],
};
const STATUSES = { share: 'sharing', carry: 'carrying', tether: 'tethered', pin: 'pinned' };
const CALLS = {
  call_here: 'Here!',
  call_help: 'Help!',
  call_wall: 'Wall me!',
  call_spread: 'Spread!',
};

const ability = (key, style, tags) => ({
  entry: entry(key, '!', 0xffffff, tags),
  style,
  range: 8,
  arc: 0,
  radius: 3,
  shot: style === 'arrow' ? 0 : null,
});

export const CATALOGUE = {
  tiles: [
    tile('unknown', '?', 0, [], { solid: true }),
    tile('floor', '.', 0x886852),
    tile('rock', '#', 0x887878, ['wall'], { solid: true, opaque: true }),
    tile('wall', '=', 0x70b0e0, ['wall', 'built'], { solid: true }),
    tile('lava', '~', 0xff6020, ['hazard'], { glow: 2 }),
    tile('water', ',', 0x3070c0),
    tile('brazier', '*', 0xffa040, [], { solid: true, glow: 5 }),
    tile('venom', 'v', 0x8fd93f, ['hazard'], { glow: 1 }),
    tile('snare', ';', 0x7fd35b, ['friendly']),
    tile('fire', '^', 0xff9a3c, ['hazard'], { glow: 2 }),
    tile('embers', 'e', 0xff9a3c, ['looming'], { glow: 1 }),
    tile('lava_seep', 's', 0xff6020, ['looming'], { glow: 1 }),
    tile('charged_water', 'c', 0xa8d8ff, ['hazard'], { glow: 1 }),
    tile('grass', '"', 0x7cb040, [], { buildable: true }),
    tile('gas', '%', 0xe0c8f0),
    tile('ash', ':', 0x606068, [], { buildable: true }),
    tile('basalt', 'b', 0x403c48),
    tile('plate', '_', 0xffe070, [], { glow: 2 }),
    tile('pillar', 'I', 0xd8ccb8, [], { solid: true }),
    tile('wall_brittle', '-', 0x70b0e0, ['built'], { solid: true }),
    tile('spring', 'W', 0x3070c0, ['wall'], { solid: true, opaque: true }),
    tile('magma_pocket', 'M', 0xff6020, ['wall'], { solid: true, opaque: true, glow: 1 }),
    tile('vein', 'V', 0x7ff0ff, ['wall'], { solid: true, opaque: true, glow: 1 }),
    tile('webbing', 'x', 0xd8dce6),
    tile('castings', 'h', 0xa8845a, ['wall'], { solid: true }),
  ],
  actors: [
    actor('warden', '@', 0x60b0ff, 'Hero'),
    actor('goblin', 'g', 0x9cc43c, 'Monster'),
    actor('cave_tyrant', 'T', 0xe04830, 'Boss', 3),
    actor('dagger', '/', 0xc0c0c0, 'Item'),
    actor('not_drawn_by_any_skin', 'Z', 0xff00ff, 'Monster'),
    actor('ranger', 'R', 0x80d070, 'Hero'),
    actor('mage', 'A', 0xc090ff, 'Hero'),
    actor('mender', 'N', 0xffd870, 'Hero'),
    actor('twin_sun', 'S', 0xffc040, 'Boss', 2),
    actor('twin_moon', 'O', 0xa8b8ff, 'Boss', 2),
    actor('broodmother', 'B', 0xa060c8, 'Boss', 4),
    actor('hollow_king', 'K', 0x9fb0ff, 'Boss', 2),
    actor('gorge_worm', 'G', 0xd9a05a, 'Boss', 2),
    actor('drowned_queen', 'Q', 0x4ac8c0, 'Boss', 3),
    actor('worm_segment', 'o', 0xb08850, 'Monster'),
    actor('worm_tail', 't', 0xff9ab0, 'Monster'),
    actor('drowned_sailor', 'z', 0x7ab8a8, 'Monster'),
    actor('egg', '0', 0xf0e6c0, 'Prop'),
    actor('rune', 'r', 0xb48cff, 'Rune'),
  ],
  shots: [{ entry: entry('arrow', '-', 0xb8e890), speed: 12 }],
  abilities: [
    ...STYLES.map((style) => ability(style, style)),
    ...Object.entries(ATTACKS).map(([key, tags]) => ability(key, 'rock', tags)),
  ],
  statuses: [
    ...Object.entries(STATUSES).map(([tag, key]) => entry(key, '!', 0xffffff, [tag])),
    ...Object.entries(CALLS).map(([key, name]) => ({ ...entry(key, '!', 0, ['call']), name })),
    entry('linked', '=', 0xffffff, ['link']),
  ],
  races: [],
};

/** The tiles of a rectangle for which `includes` holds, as the protocol packs them. */
export function rectangle(x, y, width, height, includes = () => true) {
  const bits = new Uint8Array(Math.ceil((width * height) / 8));
  for (let bit = 0; bit < width * height; bit++) {
    if (includes(x + (bit % width), y + Math.floor(bit / width))) bits[bit >> 3] |= 1 << (bit & 7);
  }
  return { origin: { x, y }, width, bits };
}

export function disc(middle, radius) {
  const isInside = (x, y) => (x - middle.x) ** 2 + (y - middle.y) ** 2 <= radius * radius + radius;
  return rectangle(middle.x - radius, middle.y - radius, 2 * radius + 1, 2 * radius + 1, isInside);
}

/** The tiles nearest to the line between two. */
export function line(from, to) {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  const along = (axis, step) => Math.round(from[axis] + ((to[axis] - from[axis]) * step) / steps);
  const isOnLine = (x, y) =>
    Array.from({ length: steps + 1 }).some((_, at) => along('x', at) === x && along('y', at) === y);
  return rectangle(0, 0, Math.max(from.x, to.x) + 1, Math.max(from.y, to.y) + 1, isOnLine);
}

/** Adds a warning of one of `ATTACKS` to a View, and gives its status to the actors in `targets`. */
export function announce(view, key, area, { targets = [], source = 0 } = {}) {
  const ability = CATALOGUE.abilities.findIndex(({ entry }) => entry.key === key);
  const status = CATALOGUE.statuses.findIndex(({ tags }) => tags.includes(key));
  for (const target of targets) target.statuses.push(status);
  const id = view.warnings.length + 1;
  const warning = { id, source, ability, hostile: true, starts: 0, lands: 120, area };
  view.warnings.push(warning);
  return warning;
}

export function giveStatus(actor, key) {
  actor.statuses.push(CATALOGUE.statuses.findIndex((status) => status.key === key));
}

/** Each character is the glyph of a tile, or of an actor that stands on floor. */
export function viewOf(picture, { sight = 12, palette = 'cavern' } = {}) {
  const rows = picture.trim().split(/\s+/);
  const find = (kinds, glyph) => kinds.findIndex(({ entry }) => entry.glyph === glyph);
  const terrain = { width: rows[0].length, height: rows.length, tiles: [] };
  const [actors, heroes] = [[], []];
  rows.forEach((row, y) => {
    [...row].forEach((glyph, x) => {
      const kind = find(CATALOGUE.actors, glyph);
      terrain.tiles.push(kind < 0 ? find(CATALOGUE.tiles, glyph) : 1);
      if (kind < 0) return;
      const id = actors.length + 1;
      actors.push({
        id,
        kind,
        pos: { x, y },
        facing: 'East',
        hp: 10,
        maxHp: 10,
        stride: 5,
        statuses: [],
        owner: null,
        wields: null,
      });
      if (CATALOGUE.actors[kind].role === 'Hero')
        heroes.push({ seat: heroes.length, actor: id, race: 0, sight, life: { kind: 'Standing' } });
    });
  });
  const run = { depth: 1, palette, stage: { kind: 'Fighting' }, boss: null, lit: [] };
  return { tick: 0, terrain, actors, heroes, shots: [], warnings: [], run };
}

/** Open floor inside a border of rock, with a hero in the middle. */
export function hall(width, height) {
  const glyphAt = (x, y) => {
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) return '#';
    return x === width >> 1 && y === height >> 1 ? '@' : '.';
  };
  const row = (y) => Array.from({ length: width }, (_, x) => glyphAt(x, y)).join('');
  return Array.from({ length: height }, (_, y) => row(y)).join('\n');
}
