/** Screens that only say one thing: waiting, and why it did not work. */

/** @import { RoomScreen } from '../app/room.js' */
/** @import { Refusal } from '../net/generated.js' */
/** @import { Child } from '../ui/dom.js' */

import { save } from '../app/storage.js';
import { box, button, focusOnce, h } from '../ui/dom.js';
import { field } from '../ui/widgets.js';
import { backdrop } from './backdrop.js';

/** @param {Child[]} content */
const centred = (...content) => box('main.centred', backdrop(), box('.panel.message', ...content));

/** @param {string} text @param {() => void} cancel */
export const waiting = (text, cancel) =>
  centred(box('span.spinner'), h('p', { role: 'status' }, text), button('Cancel', cancel));

/** @param {string} title @param {string} text @param {Child[]} actions */
export const failure = (title, text, ...actions) =>
  centred(box('h1', title), h('p', { role: 'alert' }, text), box('.row', ...actions));

/** Kept for this tab only. */
export const passwordField = () =>
  field(
    'Server password',
    h('input', {
      type: 'password',
      autocomplete: 'current-password',
      onInput: (event) => save('sessionStorage', 'password', event.currentTarget.value),
    }),
  );

/** @type {Record<string, string>} */
const TITLES = {
  password: 'Password needed',
  no_such_room: 'No such room',
  locked: 'The room is locked',
  kicked: 'Removed from the room',
  replaced: 'Playing elsewhere',
  room_closed: 'The room is closed',
  unreachable: 'No connection',
  lost: 'Connection lost',
};

/** @param {RoomScreen} screen @param {Refusal} refusal */
export function refusalScreen(screen, { reason, text }) {
  const title = TITLES[reason] ?? 'Cannot join';
  const back = button('Main menu', () => screen.exit());
  if (['no_such_room', 'kicked', 'room_closed'].includes(reason)) return failure(title, text, back);
  const label = reason === 'replaced' ? 'Play here instead' : 'Try again';
  return h(
    'form',
    {
      onSubmit: (event) => {
        event.preventDefault();
        screen.retry();
      },
    },
    failure(
      title,
      text,
      reason === 'password' && passwordField(),
      h('button.primary', { ref: reason === 'password' ? undefined : focusOnce }, label),
      back,
    ),
  );
}
