/** The next run: a card with the boss to come, and the host's options one tap away. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { Catalogue, Difficulty, Mode, RoomOptions, RoomState } from '../net/generated.js' */

import { box, button, h } from '../ui/dom.js';
import { counted } from '../ui/format.js';
import { menu } from '../ui/menu.js';
import { dialog, field, icon, select, sprite, tint, toggle } from '../ui/widgets.js';
import { aspectPicker, aspectSummary } from './aspects.js';
import { openCodex } from './codex.js';
import { ask } from './confirm.js';

const MAX_SEED = 2n ** 64n - 1n;
/** @type {Mode[]} */
const MODES = ['Arena', 'Descent'];
/** @type {Difficulty[]} */
export const DIFFICULTIES = ['Easy', 'Normal', 'Hard'];
const ABOUT = {
  Arena: 'One cave and one boss.',
  Descent: 'Explore, loot and level up through three depths, each with its boss.',
};

/** @param {RoomClient} client @param {RoomState} room @param {Catalogue} catalogue */
export function runCard(client, { options, savedDepth }, catalogue) {
  const boss = catalogue.bosses[client.session.details?.boss ?? -1];
  const unknown = {
    ...sprite('', '?', 0xffb648),
    name: 'A surprise boss',
    description: ABOUT[options.mode],
  };
  const entry = boss ?? unknown;
  const facts = [
    savedDepth === null ? options.mode : `Saved descent, depth ${savedDepth}`,
    options.difficulty,
    options.seed.kind === 'Daily' && 'Daily',
    options.oaths.length > 0 && counted(options.oaths.length, 'oath'),
  ];
  return h(
    'section.panel.run',
    { 'aria-label': 'The run', style: tint(entry) },
    icon(entry),
    box('div', box('strong', entry.name), box('small', facts.filter(Boolean).join(' · '))),
    button(
      client.isHost ? 'Change' : 'Details',
      () => client.app.openDialog(() => runDialog(client)),
      {
        'aria-label': client.isHost ? 'Change the run' : 'Details of the run',
      },
    ),
    box('p', entry.description),
    aspectSummary(client, catalogue),
  );
}

/** @param {RoomClient} client */
function runDialog(client) {
  const { app, session, isHost, isResuming } = client;
  const { room, catalogue } = session;
  if (!room || !catalogue) return null;
  const { options, savedDepth } = room;
  const { oaths } = options;
  const boss = catalogue.bosses[session.details?.boss ?? -1];
  const isLocked = !isHost || isResuming;
  const oathChoices = catalogue.oaths.map((entry, id) => ({
    entry,
    picture: /** @type {const} */ (false),
    chosen: oaths.includes(id),
    disabled: isLocked,
    pick: () =>
      client.setOptions({
        oaths: oaths.includes(id) ? oaths.filter((it) => it !== id) : [...oaths, id],
      }),
  }));
  return dialog(
    'The run',
    app.closeDialog,
    !isHost && box('p.locked', 'The host chooses these.'),
    savedDepth !== null && savedNotice(client, savedDepth),
    selects(client, options, catalogue, isLocked),
    box(
      '.row.spread.wide',
      box('small', boss?.description ?? ABOUT[options.mode]),
      button('Codex', () => openCodex(app, boss?.key)),
    ),
    aspectPicker(client, catalogue),
    box('h3', 'Oaths · harder, for a higher score'),
    box('.wide.oaths', menu('Oaths', 'cards', oathChoices)),
    accessToggles(client, options),
    button('Done', app.closeDialog, { class: 'primary' }),
  );
}

/** @param {RoomClient} client @param {number} depth */
function savedNotice(client, depth) {
  const startAnew = () =>
    ask(
      client.app,
      'Start a new descent?',
      `The descent that is saved at depth ${depth} is deleted for everybody.`,
      {
        'Delete it': () => client.send({ kind: 'NewDescent', value: { depth } }),
      },
    );
  return box(
    '.row.spread',
    box(
      'p.locked',
      `Saved at depth ${depth}, with its heroes, difficulty, aspects, oaths and seed.`,
    ),
    client.isHost && button('New descent', startAnew),
  );
}

/** @param {RoomClient} client @param {RoomOptions} options @param {Catalogue} catalogue @param {boolean} isLocked */
function selects(client, { mode, boss, difficulty, seed }, catalogue, isLocked) {
  const isDescent = mode === 'Descent';
  /** @type {[string, string][]} */
  const bosses = catalogue.bosses.map(({ name }, id) => [String(id), name]);
  return box(
    '.options',
    select(
      'Mode',
      MODES.map((it) => [it, it]),
      mode,
      (mode) => client.setOptions({ mode }),
      !client.isHost,
    ),
    select(
      'Boss',
      [['', isDescent ? 'All of them' : 'Any'], ...bosses],
      isDescent ? '' : String(boss ?? ''),
      (id) => client.setOptions({ boss: id ? Number(id) : null }),
      isLocked || isDescent || seed.kind === 'Daily',
    ),
    select(
      'Difficulty',
      DIFFICULTIES.map((it) => [it, it]),
      difficulty,
      (difficulty) => client.setOptions({ difficulty }),
      isLocked,
    ),
    select(
      'Seed',
      [
        ['Random', client.isResuming ? 'As saved' : 'Random'],
        ['Daily', 'Daily'],
        ['Fixed', 'Chosen'],
      ],
      seed.kind,
      (kind) => client.setOptions({ seed: kind === 'Fixed' ? { kind, value: 1n } : { kind } }),
      isLocked,
    ),
    seed.kind === 'Fixed' && seedField(client, seed.value, isLocked),
  );
}

/** @param {RoomClient} client @param {RoomOptions} options */
export const accessToggles = (client, { listed, locked }) =>
  box(
    '.row.wrap',
    toggle(
      'List on the front page',
      listed,
      (listed) => client.setOptions({ listed }),
      !client.isHost,
    ),
    toggle('Lock the room', locked, (locked) => client.setOptions({ locked }), !client.isHost),
  );

/** @param {RoomClient} client @param {bigint} seed @param {boolean} isLocked */
const seedField = (client, seed, isLocked) =>
  field(
    'Seed number',
    h('input', {
      [isLocked ? 'value' : 'defaultValue']: String(seed),
      inputMode: 'numeric',
      disabled: isLocked,
      onChange: ({ currentTarget: input }) => {
        const text = input.value.trim();
        if (/^\d+$/.test(text) && BigInt(text) <= MAX_SEED) {
          client.setOptions({ seed: { kind: 'Fixed', value: BigInt(text) } });
        } else {
          client.app.toast(`A seed is a whole number from 0 to ${MAX_SEED}.`);
          input.value = String(seed);
        }
      },
    }),
  );
