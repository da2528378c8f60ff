/** Who is in the room, and what the player or the host can do about each of them. */

/** @import { RoomScreen } from '../app/room.js' */
/** @import { Catalogue, Member, RoomState } from '../net/generated.js' */

import { box, button, h } from '../ui/dom.js';
import { menu } from '../ui/menu.js';
import { dialog, field, icon, tint } from '../ui/widgets.js';
import { linkField, qrCode } from './invite.js';

const MAX_SEATS = 8;

/** @param {RoomScreen} screen @param {RoomState} room @param {Catalogue} catalogue */
export function roster(screen, room, catalogue) {
  const waits = room.phase === 'Lobby' || room.phase === 'Ended';
  const seated = room.members.filter(({ seat }) => seat !== null).length;
  const rows = room.members.map((member) => {
    const { entry, actor } = catalogue.classes[member.class];
    const plays = member.seat !== null;
    const facts = [
      plays ? `${catalogue.races[member.race].name} ${entry.name}` : 'watching',
      member.id === screen.session.me?.id && 'you',
      member.id === room.host && 'host',
      member.presence !== 'Connected' && member.presence.toLowerCase(),
      screen.log.muted.has(member.id) && 'muted',
    ];
    return h(
      'li',
      { key: member.id, style: plays ? tint(entry) : undefined },
      plays ? icon(catalogue.actors[actor].entry) : box('span.icon'),
      box('div', box('bdi', member.name), box('small', facts.filter(Boolean).join(' · '))),
      waits && plays && (member.ready ? box('span.good', '✓ Ready') : box('small', 'Not ready')),
      button('⋯', () => screen.app.open(() => memberDialog(screen, member.id)), {
        'aria-label': `Options for ${member.name}`,
      }),
    );
  });
  return box(
    'section.roster',
    box(
      'header',
      box('h3', `Party · ${seated} of ${MAX_SEATS}`),
      screen.isHost &&
        button('Add a bot', () => screen.host({ kind: 'AddBot', value: null }), {
          disabled: seated >= MAX_SEATS,
        }),
    ),
    h('ul', { 'aria-label': 'Members' }, rows),
  );
}

/** @param {RoomScreen} screen @param {number} id */
function memberDialog(screen, id) {
  const { app, session, log, isHost } = screen;
  const members = session.room?.members ?? [];
  const member = members.find((it) => it.id === id);
  const close = () => app.open(null);
  if (!member) return dialog('Gone', close, box('p', 'They have left the room.'));
  if (id === session.me?.id) return dialog(member.name, close, ownOptions(screen, member));

  /** @param {string} name @param {() => void} act */
  const choice = (name, act) => ({
    name,
    pick: () => {
      act();
      close();
    },
  });
  const isVacant = member.seat !== null && member.presence !== 'Connected';
  const heirs = members.filter((it) => isHost && isVacant && it.presence === 'Connected');
  return dialog(
    member.name,
    close,
    menu('Options', 'list', [
      member.presence !== 'Bot' &&
        choice(
          log.muted.has(id) ? 'Unmute' : 'Mute',
          () => log.muted.delete(id) || log.muted.add(id),
        ),
      isHost &&
        member.presence === 'Connected' &&
        choice('Make host', () => screen.host({ kind: 'MakeHost', value: id })),
      ...heirs.map((heir) =>
        choice(`Give this seat to ${heir.name}`, () =>
          screen.host({ kind: 'MoveSeat', from: id, to: heir.id }),
        ),
      ),
      isHost && choice('Remove from the room', () => screen.host({ kind: 'Kick', value: id })),
    ]),
    !isHost && member.presence === 'Bot' && box('p', 'Only the host can remove a bot.'),
  );
}

/** @param {RoomScreen} screen @param {Member} me */
function ownOptions(screen, me) {
  const { app, session } = screen;
  const personal = screen.link(`#token=${session.welcome?.token}`);
  const rename = h('input', {
    defaultValue: me.name,
    maxLength: 64,
    onChange: ({ currentTarget: { value } }) => {
      app.prefer({ name: value.trim() });
      session.send({ kind: 'Rename', value });
    },
  });
  const sit = () => {
    session.send({ kind: 'Sit', value: me.seat === null });
    app.open(null);
  };
  return [
    field('Your name', rename),
    box(
      '.invite',
      qrCode(personal, 'QR code of your personal link'),
      box(
        'div',
        box('h3', 'Move to another device'),
        box('small', 'Whoever opens this link takes your place, so keep it to yourself.'),
        linkField(app, 'Personal link', personal),
      ),
    ),
    box('h3', 'For spectators'),
    linkField(app, 'Spectator link', screen.link('&watch')),
    button(me.seat === null ? 'Take a seat' : 'Give up my seat and watch', sit),
  ];
}
