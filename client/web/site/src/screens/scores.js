/** The hall of fame. */

/** @import { Score, ScorePage } from '../app/api.js' */
/** @import { App } from '../app/app.js' */

import { fetchScores } from '../app/api.js';
import { replayQuery } from '../app/links.js';
import { box, button, h } from '../ui/dom.js';
import { calendarDay, capitalised, clock, grouped } from '../ui/format.js';
import { select, table } from '../ui/widgets.js';
import { backdrop, logo } from './backdrop.js';
import { RoomScreen } from './room.js';

/** @param {string[]} keys @returns {[string, string][]} */
const named = (keys) => keys.map((key) => [key, capitalised(key)]);

/** What a link to a board may set. These are the parameters of `/api/scores` as well. */
const FILTERS = /** @type {const} */ ([
  'daily',
  'mode',
  'boss',
  'difficulty',
  'players',
  'bots',
  'rules',
  'page',
]);

/** @typedef {typeof FILTERS[number]} Filter */

export class ScoresScreen {
  /** @type {Record<string, string>} */
  #filters = {};
  /** @type {ScorePage | null} */
  #page = null;
  #error = '';
  #app;

  /** @param {App} app */
  constructor(app) {
    this.#app = app;
    const query = new URLSearchParams(location.search);
    this.#filter(Object.fromEntries(FILTERS.map((key) => [key, query.get(key) ?? ''])));
  }

  /** The address follows the filters, so a board can be linked to. @param {Record<string, string>} changes */
  async #filter(changes) {
    /** @type {Record<string, string>} */
    const filters = { ...this.#filters, page: '', ...changes };
    this.#filters = filters;
    const query = new URLSearchParams(Object.entries(filters).filter(([, value]) => value));
    history.replaceState(null, '', `?scores&${query}`.replace(/&$/, ''));
    const answer = await fetchScores({ ...filters, rules: filters.rules || 'current' }).catch(
      (/** @type {Error} */ error) => error,
    );
    if (filters !== this.#filters) return;
    this.#error = answer instanceof Error ? answer.message : '';
    if (!(answer instanceof Error)) {
      this.#page = answer;
      if (filters.rules === String(answer.rules)) filters.rules = '';
    }
    this.#app.refresh();
  }

  /**
   * @param {string} label @param {Filter} key @param {string} any The name of no choice.
   * @param {[string, string][]} options A link may name a value that is not among them.
   */
  #select(label, key, any, options) {
    const value = this.#filters[key];
    const isListed = !value || options.some(([option]) => option === value);
    return select(
      label,
      [['', any], ...options, ...named(isListed ? [] : [value])],
      value,
      (chosen) => this.#filter({ [key]: chosen }),
    );
  }

  #selects() {
    const { today, bosses = [], rules, rulesVersions = [] } = this.#page ?? {};
    return [
      this.#select('Board', 'daily', 'All time', [['today', `Daily ${today?.day ?? ''}`]]),
      this.#select('Mode', 'mode', 'Any', named(['arena', 'descent'])),
      this.#select(
        'Boss',
        'boss',
        'Any',
        bosses.map(({ key, name }) => [key, name]),
      ),
      this.#select('Difficulty', 'difficulty', 'Any', named(['easy', 'normal', 'hard'])),
      this.#select('Party size', 'players', 'Any', named([...'12345678'])),
      this.#select('Bots', 'bots', 'With or without', [
        ['false', 'Without bots'],
        ['true', 'With bots'],
        ['only', 'Bots alone'],
      ]),
      (this.#filters.rules || rulesVersions.some((version) => version !== rules)) &&
        this.#select(
          'Rules',
          'rules',
          'Current',
          rulesVersions
            .filter((it) => it !== rules)
            .map((it) => [String(it), `Earlier: version ${it}`]),
        ),
    ];
  }

  view() {
    const app = this.#app;
    const page = this.#page;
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
        box('.filters', this.#selects()),
        this.#error ? h('p.bad', { role: 'alert' }, this.#error) : page && this.#results(page),
      ),
    );
  }

  /** @param {ScorePage} results */
  #results({ board, scores, page, perPage, total, maxPlaces, rules, rulesVersions }) {
    const title = box('h2', board);
    if (total === 0) {
      const earlier = !this.#filters.rules && rulesVersions.find((version) => version !== rules);
      return [
        title,
        box('p.empty', 'Nobody is on this board yet. Be the first.'),
        earlier &&
          button('Show results under earlier rules', () =>
            this.#filter({ rules: String(earlier) }),
          ),
      ];
    }
    const pages = Math.ceil(Math.min(total, maxPlaces) / perPage);
    const runs = `${grouped(total)} ${total === 1 ? 'run' : 'runs'}`;
    const extent = total > maxPlaces ? `the best ${grouped(maxPlaces)} of ${runs}` : runs;
    const turn = (/** @type {string} */ label, /** @type {number} */ to) =>
      button(label, () => this.#filter({ page: String(to) }), {
        disabled: to < 1 || to > pages,
        'data-repeatable': true,
      });
    return [
      title,
      table('Results', ['#', 'Party', 'Run', 'Score', 'Time', 'Date', 'Replay'], scores.map(row)),
      box(
        '.row.spread',
        turn('Previous', Math.min(page - 1, pages)),
        box('small', `Page ${page} of ${pages} · ${extent}`),
        turn('Next', page + 1),
      ),
    ];
  }
}

/** @param {Score} score */
function row(score) {
  const marks = [
    score.bots && (score.rank === null ? 'bots alone, so not ranked' : 'with bots'),
    score.assisted && 'assisted',
    score.resumed && 'resumed',
    score.modified && 'modified rules',
  ];
  const where = score.mode === 'descent' ? `Descent to depth ${score.depth}` : score.bossName;
  return [
    box('b.rank', score.rank ?? '–'),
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
      box(
        'small',
        [capitalised(score.difficulty), ...score.aspectNames, ...score.oaths].join(' · '),
      ),
    ],
    box('b', grouped(score.score)),
    clock(score.ticks),
    calendarDay(score.finishedAt),
    score.replay && h('a', { href: replayQuery(score.replay) }, 'Watch'),
  ];
}
