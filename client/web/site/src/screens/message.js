/** Screens that only say one thing: waiting, and why it did not work. */

/** @import { App } from '../app/app.js' */
/** @import { RoomClient } from '../app/room-client.js' */
/** @import { Refusal } from '../net/generated.js' */
/** @import { Child } from '../ui/dom.js' */

import { parseLink } from '../app/links.js';
import { FINAL_REFUSALS } from '../app/room-client.js';
import { save } from '../app/storage.js';
import { box, button, focusOnce, h } from '../ui/dom.js';
import { field, MAX_TYPED_NAME_LENGTH } from '../ui/widgets.js';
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

/** @param {App} app */
export const nameField = (app) =>
  field(
    'Your name',
    h('input', {
      defaultValue: app.preferences.name,
      placeholder: 'Nameless hero',
      maxLength: MAX_TYPED_NAME_LENGTH,
      autocomplete: 'nickname',
      ref: app.device === 'touch' ? undefined : focusOnce,
      onInput: (event) => app.prefer({ name: event.currentTarget.value.trim() }),
    }),
  );

/** @type {Record<string, string>} */
const TITLES = {
  blocked_name: 'Pick another name',
  password: 'Password needed',
  no_such_room: 'No such room',
  locked: 'The room is locked',
  kicked: 'Removed from the room',
  banned: 'Banned from this server',
  replaced: 'Playing elsewhere',
  room_closed: 'The room is closed',
  unreachable: 'No connection',
  lost: 'Connection lost',
};

/** The pasted invite, if it names another server than this one. @param {RoomClient} client */
function linkElsewhere({ joinOptions }) {
  const { server, room } = parseLink(joinOptions.link ?? '');
  const isElsewhere = server && server !== location.origin + location.pathname;
  return isElsewhere && h('a', { href: `${server}?room=${room}` }, `Open it at ${server}`);
}

/** @param {RoomClient} client @param {Refusal} refusal @param {() => void} retry */
export function refusalScreen(client, { reason, text }, retry) {
  const title = TITLES[reason] ?? 'Cannot join';
  const back = button('Main menu', () => client.stepAway());
  if (FINAL_REFUSALS.includes(reason)) {
    return failure(title, text, reason === 'no_such_room' && linkElsewhere(client), back);
  }
  const input =
    reason === 'password' ? passwordField() : reason === 'blocked_name' && nameField(client.app);
  const label = reason === 'replaced' ? 'Play here instead' : 'Try again';
  return h(
    'form',
    {
      'data-guarded': client.session.view ? true : undefined,
      onSubmit: (event) => {
        event.preventDefault();
        retry();
      },
    },
    failure(
      title,
      text,
      input,
      h('button.primary', { ref: input ? undefined : focusOnce }, label),
      back,
    ),
  );
}
