/** The party's logbook: its name and link, what it has beaten, its runs and its members' tallies. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { Catalogue, Logbook, LoggedRun, PartyRecord } from '../net/generated.js' */
/** @import { Child } from '../ui/dom.js' */

import { replayQuery } from '../app/links.js';
import { aspectsNamed } from '../hud/aspects.js';
import { box, h } from '../ui/dom.js';
import { calendarDay, clock, counted, grouped, listed } from '../ui/format.js';
import { confirmedField, dialog, icon, sprite, table, tabs, tint } from '../ui/widgets.js';
import { linkField } from './invite.js';
import { TALLY_COLUMNS } from './result.js';
import { DIFFICULTIES } from './run-options.js';

/** @type {Record<string, (logbook: Logbook, catalogue: Catalogue) => Child>} */
const PAGES = { Bosses: bossesPage, Records: recordsPage, Runs: runsPage, Members: membersPage };

/** @param {RoomClient} client */
export function openLogbook(client) {
  const { app, session } = client;
  let page = 0;
  const turn = (/** @type {number} */ to) => {
    page = to;
    app.refresh();
  };
  app.openDialog(() => {
    const { logbook, catalogue, details } = session;
    return dialog(
      'Logbook',
      app.closeDialog,
      box(
        '.logbook.stack',
        box('.party-card', partyName(client), partyLink(client, details?.linkKept ?? false)),
        logbook && catalogue
          ? [
              tabs('Pages', Object.keys(PAGES), page, turn),
              Object.values(PAGES)[page](logbook, catalogue),
            ]
          : box('p.empty', 'Finish a run, and it is written down here with the party’s records.'),
      ),
    );
  });
}

/** @param {RoomClient} client */
function partyName(client) {
  const { details, logbook } = client.session;
  const name = details?.partyName ?? '';
  const rename = (/** @type {string} */ name) =>
    client.send({ kind: 'NameParty', value: { name } });
  const totals = logbook && [
    `${counted(logbook.runs, 'run')}, ${logbook.victories} won`,
    logbook.deepest > 0 && `, down to depth ${logbook.deepest}`,
  ];
  return box(
    'div',
    client.isHost
      ? confirmedField('The party’s name', name, rename)
      : box('h2', name ? box('bdi', name) : box('small', 'The host can name the party.')),
    box('small', totals),
  );
}

/** @param {RoomClient} client @param {boolean} isKept */
const partyLink = (client, isKept) =>
  box(
    'div',
    box('h3', 'The party’s link'),
    linkField(client.app, 'Party link', client.link()),
    box(
      isKept ? 'small.good' : 'small',
      isKept
        ? 'It works for a year after its last use. Pin it in your group chat.'
        : 'Once a run is finished here, it is kept for a year.',
    ),
  );

/** In another tab, so that the player keeps their seat. @param {string | null} id @param {string} label */
const replayLink = (id, label) =>
  id && h('a', { href: replayQuery(id), target: '_blank', title: 'Watch the replay' }, label);

/** A best time is missing when it was set under earlier rules. @param {PartyRecord} record */
function bestTime({ bestTicks, replay }) {
  const time = bestTicks === null ? 'Won' : clock(bestTicks);
  return replayLink(replay, `▶ ${time}`) ?? time;
}

/** An aspect that has left the content keeps its key. @param {Catalogue} catalogue @param {string[]} keys */
const aspectNames = (catalogue, keys) =>
  keys.map((key) => aspectsNamed(catalogue, [key])[0]?.name ?? key);

/** Every boss by difficulty, so that the gaps show what is left to beat. @param {Logbook} logbook @param {Catalogue} catalogue */
function bossesPage({ records }, { bosses }) {
  const descent = { ...sprite('', '▼', 0xffb648), name: 'A descent' };
  const rows = [...bosses, descent].map((entry) => {
    const cells = DIFFICULTIES.map((difficulty) => {
      const wins = records
        .filter((it) => (it.boss ?? descent.key) === entry.key && it.difficulty === difficulty)
        .sort((a, b) => (a.bestTicks ?? Number.MAX_VALUE) - (b.bestTicks ?? Number.MAX_VALUE));
      if (wins.length === 0) return h('span.unbeaten', { title: 'Not beaten yet' }, '–');
      const aspects = new Set(wins.flatMap((it) => it.aspects)).size;
      return box(
        '.beaten',
        box('b', bestTime(wins[0])),
        aspects > 0 && box('small', counted(aspects, 'aspect')),
      );
    });
    return [h('.thing', { style: tint(entry) }, icon(entry), box('strong', entry.name)), ...cells];
  });
  return table('Best times', ['Best times', ...DIFFICULTIES], rows);
}

/** @param {Logbook} logbook @param {Catalogue} catalogue */
function recordsPage({ records }, catalogue) {
  if (records.length === 0) return box('p.empty', 'The first victory sets the first record.');
  const rank = (/** @type {PartyRecord} */ it) => DIFFICULTIES.indexOf(it.difficulty);
  const rows = [...records]
    .sort((a, b) => a.name.localeCompare(b.name) || rank(b) - rank(a))
    .map((record) => [
      [
        box('div', record.name),
        box('small', [record.difficulty, ...aspectNames(catalogue, record.aspects)].join(' · ')),
      ],
      record.victories,
      box('b', bestTime(record)),
    ]);
  return table('Records', ['Beaten', 'Wins', 'Best time'], rows);
}

/** @param {Logbook} logbook @param {Catalogue} catalogue */
function runsPage({ history }, catalogue) {
  /** @param {LoggedRun} run */
  const row = (run) => [
    [
      box(
        'div',
        run.won ? box('span.good', 'Victory') : box('span.bad', 'Defeat'),
        ` · ${run.mode === 'Descent' ? `Descent to depth ${run.depth}` : run.bossName}`,
      ),
      box('small', [run.difficulty, ...aspectNames(catalogue, run.aspects)].join(' · ')),
    ],
    [box('div', box('bdi', listed(run.names))), box('small', calendarDay(run.finishedAt))],
    grouped(run.score),
    box('b', replayLink(run.replay, `▶ ${clock(run.ticks)}`) ?? clock(run.ticks)),
  ];
  return table('Past runs', ['Run', 'Party', 'Score', 'Time'], history.map(row));
}

/** @param {Logbook} logbook */
function membersPage({ members }) {
  if (members.length === 0) return box('p.empty', 'Only bots have played here so far.');
  const rows = members.map(({ name, runs, victories, tally }) => [
    box('bdi', name),
    runs,
    victories,
    ...TALLY_COLUMNS.map(([key]) => grouped(tally[key])),
  ]);
  const columns = ['Player', 'Runs', 'Wins', ...TALLY_COLUMNS.map(([, name]) => name)];
  return table('Members’ tallies', columns, rows);
}
