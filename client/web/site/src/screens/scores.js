/** The hall of fame. */

/** @import { Score, ScorePage } from '../app/api.js' */
/** @import { App } from '../app/app.js' */

import { fetchScores } from '../app/api.js';
import { box, button, h } from '../ui/dom.js';
import { capitalised, clock, counted, grouped } from '../ui/format.js';
import { select, table } from '../ui/widgets.js';
import { backdrop, logo } from './backdrop.js';
import { RoomScreen } from './room.js';

/** @param {string[]} keys @returns {[string, string][]} */
const named = (keys) => keys.map((key) => [key, capitalised(key)]);

export class ScoresScreen {
  #filters = { daily: '', mode: '', boss: '', difficulty: '', players: '', page: '1' };
  /** @type {ScorePage | null} */
  #page = null;
  #error = '';
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    this.#filter({});
  }

  /** @param {Record<string, string>} changes */
  async #filter(changes) {
    const filters = { ...this.#filters, page: '1', ...changes };
    this.#filters = filters;
    const answer = await fetchScores(filters).catch((/** @type {Error} */ error) => error);
    if (filters !== this.#filters) return;
    this.#error = answer instanceof Error ? answer.message : '';
    if (!(answer instanceof Error)) this.#page = answer;
    this.#app.refresh();
  }

  view() {
    const app = this.#app;
    const page = this.#page;
    /** @type {(label: string, key: 'daily' | 'mode' | 'boss' | 'difficulty' | 'players', all: string, options: [string, string][]) => import('../ui/dom.js').Child} */
    const filter = (label, key, all, options) =>
      select(label, [['', all], ...options], this.#filters[key], (value) =>
        this.#filter({ [key]: value }),
      );
    const playDaily = () =>
      app.show(new RoomScreen(app, { destination: { kind: 'NewRoom' }, daily: true }));
    return box(
      'main.scores',
      backdrop(),
      box(
        'header',
        logo('Hall of fame'),
        box(
          '.row',
          button('Play today’s seed', playDaily, { class: 'primary' }),
          button('Main menu', () => app.go('')),
        ),
      ),
      box(
        'section.panel',
        box(
          '.options',
          filter('Board', 'daily', 'All time', [['today', `Daily ${page?.today.day ?? ''}`]]),
          filter('Mode', 'mode', 'Any', named(['arena', 'descent'])),
          filter('Boss', 'boss', 'Any', page?.bosses.map(({ key, name }) => [key, name]) ?? []),
          filter('Difficulty', 'difficulty', 'Any', named(['easy', 'normal', 'hard'])),
          filter('Party size', 'players', 'Any', named([...'12345678'])),
        ),
        this.#error && h('p.bad', { role: 'alert' }, this.#error),
        page && this.#results(page),
      ),
    );
  }

  /** @param {ScorePage} results */
  #results({ scores, page, perPage, total }) {
    if (total === 0) return box('p.empty', 'Nobody is on this board yet. Be the first.');
    const pages = Math.ceil(total / perPage);
    const turn = (/** @type {string} */ label, /** @type {number} */ to) =>
      button(label, () => this.#filter({ page: String(to) }), { disabled: to < 1 || to > pages });
    return [
      table('Results', ['#', 'Party', 'Run', 'Score', 'Time', 'Date', 'Replay'], scores.map(row)),
      box(
        '.row.spread',
        turn('Previous', page - 1),
        box('small', `Page ${page} of ${pages} · ${counted(total, 'run')}`),
        turn('Next', page + 1),
      ),
    ];
  }
}

/** @param {Score} score */
function row(score) {
  const marks = [
    score.bots && 'with bots',
    score.resumed && 'resumed',
    score.modified && 'modified rules',
  ];
  const where = score.mode === 'descent' ? `Descent to depth ${score.depth}` : score.bossName;
  return [
    box('b.rank', score.rank),
    [
      box(
        'div',
        score.heroes.map((hero, index) => [
          index > 0 && ', ',
          h('bdi', { title: hero.class }, hero.name),
        ]),
      ),
      box('small', marks.filter(Boolean).join(' · ')),
    ],
    [
      box(
        'div',
        box(score.outcome === 'victory' ? 'span.good' : 'span.bad', capitalised(score.outcome)),
        ` · ${where}`,
      ),
      box('small', [score.difficulty, ...score.oaths].join(' · ')),
    ],
    box('b', grouped(score.score)),
    clock(score.ticks),
    new Date(score.finishedAt * 1000).toLocaleDateString(undefined, { dateStyle: 'medium' }),
    score.replay && h('a', { href: `?replay=${encodeURIComponent(score.replay)}` }, 'Watch'),
  ];
}
