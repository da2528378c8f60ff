/** The Ready button, and who is still awaited. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { RoomState } from '../net/generated.js' */
/** @import { Child } from '../ui/dom.js' */

import { box, button, focusOnce, h } from '../ui/dom.js';
import { listed, secondsUntil } from '../ui/format.js';

/**
 * @typedef {object} Extras
 * @property {Child} [idle] Shows while there is nothing to report.
 * @property {Child} [beside] Gives way to the host's "Start now".
 * @property {Child} [more] Further buttons.
 * @property {Child} [main] In place of the Ready button.
 */

/** @param {RoomClient} client @param {RoomState} room @param {string} label @param {Extras} [extras] */
export function readiness(client, room, label, { idle, beside, more, main } = {}) {
  const { session, startsAtMs } = client;
  const { me, details } = session;
  const awaited = room.members.filter(
    ({ seat, ready, presence }) => seat !== null && !ready && presence === 'Connected',
  );
  const status = [
    details?.draining && 'The server is about to restart, so no run can start.',
    me?.ready && awaited.length > 0 && `Waiting for ${listed(awaited.map(({ name }) => name))}.`,
    startsAtMs !== null && `Starting in ${secondsUntil(startsAtMs)} s.`,
  ].filter(Boolean);
  const canForce =
    client.isHost &&
    (me?.ready || me?.seat === null) &&
    room.members.some(({ seat }) => seat !== null);
  return box(
    '.readiness',
    h('p', { role: 'status' }, status.length > 0 ? status.join(' ') : idle),
    box(
      '.row',
      canForce ? button('Start now', () => client.host({ kind: 'Start' })) : beside,
      more,
      me?.seat === null
        ? button('Take a seat', () => client.send({ kind: 'Sit', value: true }), { class: 'big' })
        : (main ?? readyButton(client, label, me?.ready ? 'big' : 'big primary')),
    ),
  );
}

/** @param {RoomClient} client @param {string} label @param {string} style Its classes. */
export function readyButton(client, label, style) {
  const { app } = client;
  const isReady = client.session.me?.ready;
  return button(
    [
      isReady ? 'Not ready' : label,
      h('kbd', { 'aria-hidden': true }, app.bindings.keyName('KeyR')),
    ],
    () => client.setReady(!isReady),
    {
      class: style,
      'data-hotkey': 'KeyR',
      // With the focus here, Enter would start the run where the player meant to chat.
      ref: app.device === 'gamepad' && style ? focusOnce : undefined,
    },
  );
}
