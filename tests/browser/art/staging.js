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
  'slash arrow fire rock charge web poison beam shadow lightning holy summon'.split(' ');

export const CATALOGUE = {
  tiles: [
    tile('unknown', '?', 0, [], { solid: true }),
    tile('floor', '.', 0x886852),
    tile('rock', '#', 0x887878, ['wall'], { solid: true, opaque: true }),
    tile('wall', '=', 0x70b0e0, ['wall', 'built'], { solid: true }),
    tile('lava', '~', 0xff6020, ['hazard'], { glow: 2 }),
    tile('water', ',', 0x3070c0),
    tile('brazier', '*', 0xffa040, [], { solid: true, glow: 5 }),
  ],
  actors: [
    actor('warden', '@', 0x60b0ff, 'Hero'),
    actor('goblin', 'g', 0x9cc43c, 'Monster'),
    actor('cave_tyrant', 'T', 0xe04830, 'Boss', 3),
    actor('dagger', '/', 0xc0c0c0, 'Item'),
    actor('not_drawn_by_any_skin', 'Z', 0xff00ff, 'Monster'),
  ],
  shots: [{ entry: entry('arrow', '-', 0xb8e890), speed: 12 }],
  abilities: STYLES.map((style) => ({
    entry: entry(style, '!', 0xffffff),
    style,
    range: 8,
    arc: 0,
    radius: 3,
    shot: style === 'arrow' ? 0 : null,
  })),
  statuses: [],
  races: [],
};

/** The tiles of a rectangle, as the protocol packs them. */
export function rectangle(x, y, width, height) {
  const bits = new Uint8Array(Math.ceil((width * height) / 8));
  for (let bit = 0; bit < width * height; bit++) bits[bit >> 3] |= 1 << (bit & 7);
  return { origin: { x, y }, width, bits };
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
      if (glyph === '@')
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
