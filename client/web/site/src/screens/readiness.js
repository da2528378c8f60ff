/** The Ready button, and who is still awaited. */

/** @import { RoomClient } from '../app/room-client.js' */
/** @import { RoomState } from '../net/generated.js' */
/** @import { Child } from '../ui/dom.js' */

import { box, button, focusOnce, h } from '../ui/dom.js';
import { listed, secondsUntil } from '../ui/format.js';

/**
 * @param {RoomClient} client @param {RoomState} room @param {string} label
 * @param {{idle?: Child, beside?: Child}} [extras] `idle` shows while there is nothing to report.
 */
export function readiness(client, room, label, { idle, beside } = {}) {
  const { app, session, startsAtMs } = client;
  const { me, details } = session;
  const awaited = room.members.filter(
    ({ seat, ready, presence }) => seat !== null && !ready && presence === 'Connected',
  );
  const status = [
    details?.draining && 'The server is about to restart, so no run can start.',
    me?.ready && awaited.length > 0 && `Waiting for ${listed(awaited.map(({ name }) => name))}.`,
    startsAtMs !== null && `Starting in ${secondsUntil(startsAtMs)} s.`,
  ].filter(Boolean);
  const main =
    me?.seat === null
      ? button('Take a seat', () => client.send({ kind: 'Sit', value: true }), { class: 'big' })
      : button(
          [
            me?.ready ? 'Not ready' : label,
            h('kbd', { 'aria-hidden': true }, app.bindings.keyName('KeyR')),
          ],
          () => client.toggleReady(),
          {
            class: me?.ready ? 'big' : 'big primary',
            'data-hotkey': 'KeyR',
            // With the focus here, Enter would start the run where the player meant to chat.
            ref: app.device === 'gamepad' ? focusOnce : undefined,
          },
        );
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
      main,
    ),
  );
}
