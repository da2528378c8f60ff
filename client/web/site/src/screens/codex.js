/** The codex: a dialog with a chapter for each kind of content, and a search over all of them. */

/** @import { App } from '../app/app.js' */
/** @import { Chapter, Group, Page } from '../app/codex.js' */
/** @import { Catalogue, Entry, Feat } from '../net/generated.js' */

import { fetchCatalogue, fetchFeats } from '../app/api.js';
import { chaptersOf, search } from '../app/codex.js';
import { loadPackSprites } from '../art/pack-sprites.js';
import { ANSWER_NAMES } from '../hud/callout.js';
import { box, button, h } from '../ui/dom.js';
import { dialog, icon, notes, sprite, tabs, tint } from '../ui/widgets.js';
import { answerOf, partyAttackOf } from '../world/answers.js';

/**
 * Shows the room's catalogue, or else the server's.
 * @param {App} app @param {string} [subject] The key of the boss or the class to open it at.
 */
export function openCodex(app, subject) {
  const codex = new Codex(app, subject);
  app.openDialog(() => codex.view(), { isHelp: true });
}

class Codex {
  /** @type {Chapter[]} */
  #chapters = [];
  #chapter = 0;
  #page = 0;
  #query = '';
  #error = '';
  #app;

  /** @param {App} app @param {string} [subject] */
  constructor(app, subject) {
    this.#app = app;
    const feats = fetchFeats().catch(() => []);
    Promise.all([app.screen.catalogue ?? fetchCatalogue(), feats, loadPackSprites()])
      .then(([catalogue, feats]) => this.#open(catalogue, feats, subject))
      .catch((error) => {
        this.#error = error.message;
      })
      .then(() => app.refresh());
  }

  /** @param {Catalogue} catalogue @param {Feat[]} feats @param {string} [subject] */
  #open(catalogue, feats, subject) {
    this.#chapters = chaptersOf(catalogue, feats);
    for (const [chapter, { pages }] of this.#chapters.entries()) {
      const page = pages.findIndex((it) => subject && it.subject?.key === subject);
      if (page >= 0) this.#turn(chapter, page);
    }
  }

  /** @param {number} chapter @param {number} page */
  #turn(chapter, page) {
    [this.#chapter, this.#page, this.#query] = [chapter, page, ''];
    this.#app.refresh();
  }

  view() {
    const status = h('p', { role: this.#error ? 'alert' : 'status' }, this.#error || 'Loading…');
    return dialog('Codex', this.#app.closeDialog, this.#chapters.length ? this.#book() : status);
  }

  #book() {
    const query = this.#query.trim();
    const { pages } = this.#chapters[this.#chapter];
    const found = query && search(this.#chapters, query);
    const field = h('input', {
      type: 'search',
      'aria-label': 'Search the codex',
      placeholder: 'Search',
      value: this.#query,
      onInput: (event) => {
        this.#query = event.currentTarget.value;
        this.#app.refresh();
      },
    });
    return box(
      '.codex',
      box(
        'nav',
        tabs(
          'Chapters',
          this.#chapters.map(({ title }) => title),
          found ? -1 : this.#chapter,
          (chapter) => this.#turn(chapter, 0),
        ),
        field,
      ),
      h(
        'article',
        { key: `${this.#chapter} ${this.#page} ${query}`, tabIndex: 0 },
        found
          ? [found.map(groupView), found.length === 0 && box('p.empty', 'Nothing matches that.')]
          : [pages.length > 1 && this.#subjects(pages), pageView(pages[this.#page])],
      ),
    );
  }

  /** @param {Page[]} pages */
  #subjects(pages) {
    return box(
      '.subjects',
      pages.map(
        ({ subject }, page) =>
          subject &&
          button([icon(subject), subject.name], () => this.#turn(this.#chapter, page), {
            'aria-pressed': page === this.#page,
            autofocus: page === this.#page,
          }),
      ),
    );
  }
}

/** @param {Page} page */
const pageView = ({ subject, groups }) => [
  subject &&
    h(
      'header.thing',
      { style: tint(subject) },
      icon(subject),
      box('div', box('h2', subject.name), box('p', subject.description), notes(subject.notes)),
    ),
  groups.map(groupView),
];

/** @param {Group} group */
const groupView = ({ title, entries, kind }) =>
  box(
    'section',
    box('h3', title),
    box(
      'ul',
      entries.map((entry) =>
        kind === 'attacks' ? attackView(entry) : entryView(entry, icon(entry, kind)),
      ),
    ),
  );

/** @param {Entry} entry @param {import('../ui/dom.js').Child} picture @param {string} [remark] */
const entryView = (entry, picture, remark) =>
  h(
    'li.thing',
    { style: tint(entry) },
    picture,
    box(
      'div',
      box('strong', entry.name),
      remark && box('em', remark),
      entry.description && box('small', entry.description),
      notes(entry.notes),
    ),
  );

/** An attack without advice, such as a call for monsters, marks no ground. @param {Entry} entry */
function attackView(entry) {
  const answer = entry.description ? answerOf(entry) : undefined;
  if (!answer) return entryView(entry, icon(sprite('', '!', entry.color)));
  const remark = [ANSWER_NAMES[answer], partyAttackOf(entry) && 'takes a party'];
  return entryView(entry, icon(sprite(answer), 'answers'), remark.filter(Boolean).join(' · '));
}
