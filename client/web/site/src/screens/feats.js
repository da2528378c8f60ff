/** The player's feats with their progress, and the titles, colours and banners that they earn. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { Feat, Looks, Profile, Reward } from '../net/generated.js' */
/** @import { Child } from '../ui/dom.js' */

import { box, button, h } from '../ui/dom.js';
import { capitalised, grouped } from '../ui/format.js';
import { bannerIcon, looksOf, styledName } from '../ui/looks.js';
import { dialog, meter, tint } from '../ui/widgets.js';

/** What each kind of look is called. @type {Record<keyof Looks, string>} */
const LOOK_NAMES = { title: 'title', color: 'colour', banner: 'banner' };
const LOOK_KINDS = /** @type {(keyof Looks)[]} */ (Object.keys(LOOK_NAMES));

/** @param {Feat} feat */
const isEarned = ({ progress, goal }) => progress >= goal;

/** @param {Profile} profile */
export const nearestFeats = ({ feats, nearest }) =>
  nearest.flatMap((key) => feats.find((feat) => feat.key === key) ?? []);

/** @param {RoomClient} client */
export const openFeats = (client) => client.app.openDialog(() => featsDialog(client));

/** @param {RoomClient} client */
function featsDialog(client) {
  const { app, session } = client;
  const { profile, details, me } = session;
  if (!profile || !me) {
    const text = 'Your feats could not be read. Reload the page to try again.';
    return dialog('Feats', app.closeDialog, box('p', text));
  }
  const earned = profile.feats.filter(isEarned);
  const nearest = nearestFeats(profile);
  const others = profile.feats.filter((feat) => !isEarned(feat) && !nearest.includes(feat));
  /** @param {string} title @param {Feat[]} feats */
  const group = (title, feats) =>
    feats.length > 0 &&
    h('section', { 'aria-label': title }, box('h3', title), box('ul', feats.map(featView)));
  return dialog(
    'Feats',
    app.closeDialog,
    box(
      '.feats.stack',
      box(
        'header',
        box('h2', styledName(me.name, looksOf(details, me.id))),
        box('b', `${earned.length} of ${profile.feats.length} earned`),
      ),
      box('small', 'Feats earn looks, never power. They go with you to every room on this server.'),
      LOOK_KINDS.map((kind) => lookPicker(client, profile, kind)),
      group('Nearest', nearest),
      group('Earned', earned),
      group('Still to do', others),
    ),
  );
}

/** @param {RoomClient} client @param {Profile} profile @param {keyof Looks} kind */
function lookPicker(client, { feats, looks }, kind) {
  const earned = feats.filter((feat) => isEarned(feat) && feat.reward.kind === kind);
  if (earned.length === 0) return null;
  const label = capitalised(LOOK_NAMES[kind]);
  /** @param {string | null} key @param {Child} name */
  const choice = (key, name) =>
    button(name, () => client.wear({ [kind]: key }), { 'aria-pressed': looks[kind] === key });
  return h(
    '.row.wrap.look-picker',
    { role: 'group', 'aria-label': label },
    box('h3', label),
    choice(null, 'None'),
    earned.map(({ key, reward }) => choice(key, rewardView(reward))),
  );
}

/** @param {Reward} reward */
const rewardView = (reward) =>
  h(
    'span.reward',
    { style: reward.kind === 'color' ? tint(reward) : undefined },
    reward.kind === 'banner' && bannerIcon(reward),
    reward.name,
  );

/** @param {Reward} reward */
const rewardLine = (reward) =>
  box(
    'small',
    `${capitalised(LOOK_NAMES[/** @type {keyof Looks} */ (reward.kind)] ?? 'look')}: `,
    rewardView(reward),
  );

/** @param {Feat} feat */
export function featView(feat) {
  const { key, name, text, progress, goal, reward } = feat;
  const isCounting = goal > 1 && !isEarned(feat);
  return h(
    'li.feat',
    { key, class: isEarned(feat) && 'earned' },
    box(
      '.spread',
      box('b', name),
      isCounting && box('small', `${grouped(progress)} of ${grouped(goal)}`),
    ),
    box('p', text),
    rewardLine(reward),
    isCounting && meter('progress', name, progress / goal),
  );
}

/** A feat that this player has just earned, with a button that puts its reward on. @param {RoomClient} client @param {Feat} feat */
export function newFeatView(client, { key, name, text, reward }) {
  const kind = /** @type {keyof Looks} */ (reward.kind);
  const isWorn = client.session.profile?.looks[kind] === key;
  return h(
    'li.feat.earned.new',
    { key },
    box('div', box('b', name), box('p', text), rewardLine(reward)),
    button(isWorn ? 'Worn' : 'Wear', () => client.wear({ [kind]: isWorn ? null : key }), {
      'aria-label': `Wear ${reward.name}`,
      'aria-pressed': isWorn,
    }),
  );
}
