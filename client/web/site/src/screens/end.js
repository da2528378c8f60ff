/** The end screen: the story of the run, and the way into the next. */

/** @import { RoomScreen } from '../app/room.js' */
/** @import { Catalogue, Report, RoomState, Tally } from '../net/generated.js' */

import { shareLink } from '../app/links.js';
import { FULL } from '../hud/boss-bar.js';
import { chatBox } from '../hud/log.js';
import { seatName } from '../hud/viewport.js';
import { box, button, h } from '../ui/dom.js';
import { clock, grouped, percent } from '../ui/format.js';
import { dialog, icon, table, tint } from '../ui/widgets.js';
import { logo } from './backdrop.js';
import { linkField } from './invite.js';
import { heroPicker, readiness } from './lobby.js';

/** @type {[keyof Tally, string][]} */
const COLUMNS = [
  ['damage', 'Damage'],
  ['healing', 'Healing'],
  ['taken', 'Taken'],
  ['revives', 'Revives'],
  ['blocked', 'Blocked by walls'],
  ['kills', 'Kills'],
  ['downs', 'Downs'],
];

/** @param {RoomState} room @param {Catalogue} catalogue @param {Report} report */
export function story(room, catalogue, report) {
  const boss = catalogue.bosses[report.boss].name;
  const left = Math.ceil((report.bossHealth * 100) / FULL);
  const summary =
    report.outcome === 'Victory'
      ? `${boss} has fallen.`
      : left > 0 && left < 100
        ? `${boss} had ${left}% of its health left.`
        : `The party fell at depth ${report.depth}.`;
  const facts = [
    ['Score', grouped(report.score)],
    ['Time', clock(report.ticks)],
    [report.mode, report.difficulty],
    ...(report.mode === 'Descent' ? [['Depth', report.depth]] : []),
    ['Seed', String(report.seed)],
  ];
  const rows = report.heroes.map(({ seat, tally, level, ...hero }) => {
    const { entry, actor } = catalogue.classes[hero.class];
    const build = `${catalogue.races[hero.race].name} ${entry.name}${level > 1 ? ` ${level}` : ''}`;
    const cells = COLUMNS.map(([key]) => {
      const most = Math.max(1, ...report.heroes.map((it) => it.tally[key]));
      const style = { ...tint(entry), '--fill': percent(tally[key] / most) };
      return h('span.share', { style }, grouped(tally[key]));
    });
    const name = box('div', box('bdi', seatName(room, seat)), box('small', build));
    return [
      h('.thing', { style: tint(entry) }, icon(catalogue.actors[actor].entry), name),
      ...cells,
    ];
  });
  const falls = report.falls.map(({ seat, tick, cause }) =>
    box('li', box('time', clock(tick)), box('bdi', seatName(room, seat)), ` fell to ${cause}`),
  );
  return [
    box(`header.${report.outcome.toLowerCase()}`, logo(report.outcome), box('p', summary)),
    box(
      'dl.facts',
      facts.map(([name, value]) => box('div', box('dt', name), box('dd', value))),
    ),
    report.oaths.length > 0 &&
      box('p.oaths', `Oaths: ${report.oaths.map((id) => catalogue.oaths[id].name).join(', ')}`),
    table('What each hero did', ['Hero', ...COLUMNS.map(([, name]) => name)], rows),
    falls.length > 0 && h('ol.falls', { 'aria-label': 'Falls' }, falls),
  ];
}

/** @param {RoomScreen} screen @param {RoomState} room @param {Catalogue} catalogue @param {Report} report */
export function endScreen(screen, room, catalogue, report) {
  const { app, isHost } = screen;
  const { recorded, welcome } = screen.session;
  const replay = recorded?.replay && `?replay=${encodeURIComponent(recorded.replay)}`;
  const changeHero = () =>
    app.open(() =>
      dialog('Your next hero', () => app.open(null), box('.wide', heroPicker(screen, catalogue))),
    );
  return box(
    '.ending',
    h(
      'section.panel',
      { 'aria-label': 'Result' },
      story(room, catalogue, report),
      box(
        '.columns',
        box('.talk', screen.log.view(null, true), chatBox(screen)),
        box(
          '.stack.record',
          box(
            '.row.spread',
            box('span', recorded?.rank && `Number ${recorded.rank} in the hall of fame`),
            replay && h('a', { href: replay, target: '_blank' }, 'Watch the replay'),
          ),
          replay && linkField(app, 'Replay link', shareLink(welcome?.publicUrl ?? null, replay)),
        ),
      ),
      box(
        'footer',
        readiness(screen, room, 'Rematch'),
        box(
          '.row',
          isHost &&
            report.canDescend &&
            button('Go deeper', () => screen.host({ kind: 'Descend' }), { class: 'primary' }),
          button('Change hero', changeHero),
          isHost && button('Back to the lobby', () => screen.host({ kind: 'ToLobby' })),
          button('Leave', () => screen.leave()),
        ),
      ),
    ),
  );
}
