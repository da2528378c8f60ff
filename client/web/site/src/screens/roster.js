/** Who is in the room, shown as their heroes, and what can be done about each of them. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { Catalogue, Member, RoomState } from '../net/generated.js' */

import { buildView } from '../hud/build.js';
import { MAX_SEATS } from '../net/generated.js';
import { box, button, h } from '../ui/dom.js';
import { glyph } from '../ui/glyphs.js';
import { looksOf, styledName } from '../ui/looks.js';
import { menu } from '../ui/menu.js';
import { confirmedField, dialog, icon, tint } from '../ui/widgets.js';
import { giveUpSeat } from './confirm.js';
import { openFeats } from './feats.js';
import { linkField, qrCode } from './invite.js';

/** @param {RoomClient} client @param {RoomState} room @param {Catalogue} catalogue */
export function roster(client, room, catalogue) {
  const seated = room.members.filter(({ seat }) => seat !== null);
  const watchers = room.members.filter(({ seat }) => seat === null);
  const addBot = () => client.host({ kind: 'AddBot', value: null });
  return box(
    'section.roster',
    box('h3', `${client.session.details?.partyName ?? 'Party'} · ${seated.length} of ${MAX_SEATS}`),
    h(
      'ul',
      { 'aria-label': 'Members' },
      [...seated, ...watchers].map((member) =>
        h('li', { key: member.id }, portrait(client, catalogue, member)),
      ),
      client.isHost &&
        seated.length < MAX_SEATS &&
        h(
          'li',
          { key: 'add' },
          button([glyph('plus'), box('small', 'Add a bot')], addBot, {
            class: 'add',
            'data-repeatable': true,
          }),
        ),
    ),
  );
}

/** @param {RoomClient} client @param {Catalogue} catalogue @param {Member} member */
function portrait(client, catalogue, member) {
  const { entry, actor } = catalogue.classes[member.class];
  const { title, ...looks } = looksOf(client.session.details, member.id);
  const plays = member.seat !== null;
  const isReady = plays && member.ready && !client.isRunning;
  const state =
    (member.presence !== 'Connected' && member.presence.toLowerCase()) ||
    (isReady && '✓ ready') ||
    (member.id === client.session.room?.host && 'host') ||
    (plays ? entry.name : 'watching');
  return button(
    [
      plays ? icon(catalogue.actors[actor].entry) : glyph('eye'),
      styledName(member.name, looks),
      title && box('i.worn-title', title.name),
      box('small', state),
    ],
    () => client.app.openDialog(() => memberDialog(client, member.id)),
    {
      class: [isReady && 'ready', member.id === client.session.me?.id && 'own']
        .filter(Boolean)
        .join(' '),
      style: plays ? tint(entry) : undefined,
      title: factsOf(client, catalogue, member),
      'aria-label': `Options for ${member.name}`,
    },
  );
}

/** @param {RoomClient} client @param {Catalogue} catalogue @param {Member} member */
function factsOf(client, { classes, races }, member) {
  const { room, me } = client.session;
  const details = client.detailsOf(member.id);
  const hero = details?.choosingHero
    ? 'Choosing a hero'
    : `${races[member.race].name} ${classes[member.class].entry.name}`;
  return [
    member.seat === null ? 'Watching' : hero,
    member.id === me?.id && 'you',
    member.id === room?.host && 'host',
    member.presence !== 'Connected' && member.presence.toLowerCase(),
    member.seat !== null && !client.isRunning && (member.ready ? 'ready' : 'not ready'),
    details?.assist && 'assist on',
    client.log.muted.has(member.id) && 'muted',
  ]
    .filter(Boolean)
    .join(' · ');
}

/** @param {RoomClient} client @param {number} id */
function memberDialog(client, id) {
  const { app, session } = client;
  const { room, catalogue, details, builds, me } = session;
  const member = room?.members.find((it) => it.id === id);
  if (!room || !member || !catalogue)
    return dialog('Gone', app.closeDialog, box('p', 'They have left the room.'));
  const looks = looksOf(details, id);
  const build = client.isRunning && id !== me?.id && builds.find((it) => it.seat === member.seat);
  return dialog(
    id === me?.id ? 'You' : member.name,
    app.closeDialog,
    Object.keys(looks).length > 0 && styledName(member.name, looks),
    box('small', factsOf(client, catalogue, member)),
    id === me?.id ? ownOptions(client, member) : otherOptions(client, member),
    build && buildView(catalogue, room, build),
  );
}

/** @param {RoomClient} client @param {Member} member */
function otherOptions(client, { id, seat, presence }) {
  const { app, session, log, isHost } = client;
  /** @param {string} name @param {() => void} act */
  const choice = (name, act) => ({
    name,
    pick: () => {
      act();
      app.closeDialog();
    },
  });
  const isVacant = seat !== null && presence !== 'Connected';
  const takers =
    session.room?.members.filter((it) => isHost && isVacant && it.presence === 'Connected') ?? [];
  return [
    menu('Options', 'list', [
      presence !== 'Bot' &&
        choice(
          log.muted.has(id) ? 'Unmute' : 'Mute',
          () => log.muted.delete(id) || log.muted.add(id),
        ),
      isHost &&
        seat !== null &&
        presence === 'Connected' &&
        choice('Make host', () => client.host({ kind: 'MakeHost', value: id })),
      ...takers.map((taker) =>
        choice(`Give this seat to ${taker.name}`, () =>
          client.host({ kind: 'MoveSeat', from: id, to: taker.id }),
        ),
      ),
      isHost && choice('Remove from the room', () => client.host({ kind: 'Kick', value: id })),
    ]),
    !isHost && presence === 'Bot' && box('p', 'Only the host can remove a bot.'),
  ];
}

/** @param {RoomClient} client @param {Member} me */
function ownOptions(client, me) {
  const { app, session } = client;
  const personal = client.link(`#token=${session.welcome?.token}`);
  const sit = () => {
    client.send({ kind: 'Sit', value: true });
    app.closeDialog();
  };
  return [
    confirmedField('Your name', me.name, (name) => client.rename(name)),
    button('Feats, titles, colours and banners', () => openFeats(client)),
    box(
      '.invite',
      qrCode(personal, 'QR code of your personal link'),
      box(
        'div',
        box('h3', 'Move to another device'),
        box('small', 'Whoever opens this link takes your place, so keep it to yourself.'),
      ),
      linkField(app, 'Personal link', personal),
    ),
    box('h3', 'For spectators'),
    linkField(app, 'Spectator link', client.link('&watch')),
    me.seat === null
      ? button('Take a seat', sit)
      : button('Give up my seat and watch', () => giveUpSeat(client)),
  ];
}
