/** The lobby: choosing a hero, the host's options, the invite and Ready. */

/** @import { RoomScreen } from '../app/room.js' */
/** @import { Catalogue, Difficulty, Mode, RoomState } from '../net/generated.js' */

import { chatBox } from '../hud/log.js';
import { controlName } from '../hud/tools.js';
import { box, button, focusOnce, h } from '../ui/dom.js';
import { menu } from '../ui/menu.js';
import { field, icon, select, tint, toggle } from '../ui/widgets.js';
import { backdrop, logo } from './backdrop.js';
import { invite } from './invite.js';
import { roster } from './roster.js';
import { settingsDialog } from './settings.js';

/** For classes and then races. R is Ready. */
const LETTERS = 'ABCDEFGHIJKLMNOPQSTUVWXYZ';
const MAX_SEED = 2n ** 64n - 1n;

/** @param {RoomScreen} screen @param {RoomState} room @param {Catalogue} catalogue */
export function lobbyScreen(screen, room, catalogue) {
  const { app } = screen;
  const { motd } = app.config;
  return box(
    'main.lobby',
    backdrop(),
    box(
      'header',
      logo(app.config.title),
      box('p.motd', motd),
      box(
        'nav.links',
        button('How to play', () => app.press('help')),
        button('Settings', () => app.open(() => settingsDialog(app))),
        button('Leave', () => (room.savedDepth === null ? screen.leave() : screen.exit())),
      ),
    ),
    box(
      '.choices',
      box('section.panel', heroPicker(screen, catalogue)),
      box('section.panel', runOptions(screen, room, catalogue)),
    ),
    box(
      'aside',
      box('.panel', invite(screen)),
      box('.panel', roster(screen, room, catalogue)),
      box('.panel.talk', screen.log.view(null, true), chatBox(screen)),
      box(
        'footer',
        readiness(screen, room, room.savedDepth ? `Continue at depth ${room.savedDepth}` : 'Ready'),
      ),
    ),
  );
}

/** The Ready button and who is still awaited. */
export function readiness(
  /** @type {RoomScreen} */ screen,
  /** @type {RoomState} */ room,
  /** @type {string} */ label,
) {
  const { me } = screen.session;
  const awaited = room.members.filter(
    ({ seat, ready, presence }) => seat !== null && !ready && presence === 'Connected',
  );
  const left =
    screen.startsAtMs && Math.max(0, Math.ceil((screen.startsAtMs - performance.now()) / 1000));
  const status = [
    me?.ready && `Waiting for ${awaited.map(({ name }) => name).join(', ')}.`,
    left !== null && ` Starting in ${left} s.`,
  ];
  const main =
    me?.seat === null
      ? button('Take a seat', () => screen.session.send({ kind: 'Sit', value: true }), {
          class: 'big',
        })
      : button(
          [
            me?.ready ? 'Not ready' : label,
            h('kbd', { 'aria-hidden': true }, screen.app.bindings.keyName('KeyR')),
          ],
          () => screen.toggleReady(),
          { class: me?.ready ? 'big' : 'big primary', 'data-hotkey': 'KeyR', ref: focusOnce },
        );
  const canForce = screen.isHost && awaited.some(({ id }) => id !== me?.id);
  return box(
    '.readiness',
    h('p', { role: 'status' }, status),
    box('.row', main, canForce && button('Start now', () => screen.host({ kind: 'Start' }))),
  );
}

/** @param {RoomScreen} screen @param {Catalogue} catalogue */
export function heroPicker(screen, catalogue) {
  const { app } = screen;
  const { me } = screen.session;
  if (!me) return null;
  const letters = [...LETTERS].map((letter) => app.bindings.hotkey(`Key${letter}`));
  const classes = catalogue.classes.map(
    ({ entry, actor, advanced }, id) =>
      !advanced && {
        entry,
        picture: icon(catalogue.actors[actor].entry),
        hotkey: letters.shift(),
        chosen: me.class === id,
        pick: () => screen.choose({ class: id }),
      },
  );
  const races = catalogue.races.map((entry, id) => ({
    entry,
    picture: /** @type {const} */ (false),
    hotkey: letters.shift(),
    chosen: me.race === id,
    pick: () => screen.choose({ race: id }),
  }));
  const { attack, abilities } = catalogue.classes[me.class];
  const skills = /** @type {const} */ (['shoot', 'ability1', 'ability2']).map((command, index) => {
    const { entry } = catalogue.abilities[[attack, ...abilities][index]];
    return h(
      '.thing',
      { style: tint(entry) },
      icon(entry),
      box(
        'div',
        box('strong', entry.name, box('kbd', controlName(app, command))),
        box('small', entry.description),
      ),
    );
  });
  return [
    box('h3', 'Class'),
    box('.classes', menu('Class', 'cards', classes)),
    box('.skills', skills),
    box('h3', 'Race'),
    menu('Race', 'cards', races),
  ];
}

/** @param {RoomScreen} screen @param {RoomState} room @param {Catalogue} catalogue */
function runOptions(screen, { options }, catalogue) {
  const fixed = !screen.isHost;
  const { mode, boss, difficulty, oaths, seed } = options;
  /** @type {[string, string][]} */
  const bosses = catalogue.bosses.map(({ name }, id) => [String(id), name]);
  const about =
    mode === 'Descent'
      ? 'Explore, loot and level up through three depths, each with its boss.'
      : (catalogue.bosses[boss ?? -1]?.description ??
        'One cave, one boss, straight into the fight.');
  return [
    box('h3', fixed ? 'The run · chosen by the host' : 'The run'),
    box(
      '.options',
      select(
        'Mode',
        /** @type {[Mode, string][]} */ ([
          ['Arena', 'Arena'],
          ['Descent', 'Descent'],
        ]),
        mode,
        (mode) => screen.setOptions({ mode }),
        fixed,
      ),
      select(
        'Boss',
        [['', mode === 'Descent' ? 'All of them' : 'Any'], ...bosses],
        mode === 'Descent' ? '' : String(boss ?? ''),
        (id) => screen.setOptions({ boss: id ? Number(id) : null }),
        fixed || mode === 'Descent',
      ),
      select(
        'Difficulty',
        /** @type {Difficulty[]} */ (['Easy', 'Normal', 'Hard']).map((it) => [it, it]),
        difficulty,
        (difficulty) => screen.setOptions({ difficulty }),
        fixed,
      ),
      select(
        'Seed',
        [
          ['Random', 'Random'],
          ['Daily', 'Daily'],
          ['Fixed', 'Chosen'],
        ],
        seed.kind,
        (kind) => screen.setOptions({ seed: kind === 'Fixed' ? { kind, value: 1n } : { kind } }),
        fixed,
      ),
      seed.kind === 'Fixed' && seedField(screen, seed.value),
    ),
    box('.row.spread', box('small', about), doorToggles(screen, options)),
    box('h3', 'Oaths · harder, for a higher score'),
    menu(
      'Oaths',
      'cards',
      catalogue.oaths.map((entry, id) => ({
        entry,
        picture: false,
        chosen: oaths.includes(id),
        disabled: fixed,
        pick: () =>
          screen.setOptions({
            oaths: oaths.includes(id) ? oaths.filter((it) => it !== id) : [...oaths, id],
          }),
      })),
    ),
  ];
}

/** @param {RoomScreen} screen @param {RoomState['options']} options */
export const doorToggles = (screen, { listed, locked }) =>
  box(
    '.row',
    toggle(
      'List on the front page',
      listed,
      (listed) => screen.setOptions({ listed }),
      !screen.isHost,
    ),
    toggle('Lock the room', locked, (locked) => screen.setOptions({ locked }), !screen.isHost),
  );

/** @param {RoomScreen} screen @param {bigint} seed */
const seedField = (screen, seed) =>
  field(
    'Seed number',
    h('input', {
      [screen.isHost ? 'defaultValue' : 'value']: String(seed),
      inputMode: 'numeric',
      disabled: !screen.isHost,
      onChange: ({ currentTarget: input }) => {
        const text = input.value.trim();
        if (/^\d+$/.test(text) && BigInt(text) <= MAX_SEED) {
          screen.setOptions({ seed: { kind: 'Fixed', value: BigInt(text) } });
        } else {
          screen.app.toast(`A seed is a whole number from 0 to ${MAX_SEED}.`);
          input.value = String(seed);
        }
      },
    }),
  );
