/** Links to hand to others, as text to copy and as a QR code. */

/** @import { App } from '../app/app.js' */
/** @import { RoomScreen } from '../app/room.js' */

import { generate } from 'lean-qr/nano';
import { copyField } from '../app/links.js';
import { box, h, painted } from '../ui/dom.js';

/** @param {App} app @param {string} label @param {string} link */
export function linkField(app, label, link) {
  /** @param {MouseEvent} event */
  const onClick = async ({ currentTarget }) => {
    const input = /** @type {HTMLInputElement} */ (
      /** @type {Element} */ (currentTarget).previousElementSibling
    );
    const copied = await copyField(input);
    if (copied) /** @type {HTMLElement} */ (currentTarget).focus();
    app.toast(copied ? `${label} copied.` : `${label} selected: copy it with Ctrl+C.`);
  };
  return box(
    '.row.link',
    h('input', { 'aria-label': label, readOnly: true, value: link }),
    h('button', { type: 'button', 'aria-label': `Copy ${label.toLowerCase()}`, onClick }, 'Copy'),
  );
}

/** @param {string} link @param {string} label */
export const qrCode = (link, label) =>
  painted('qr', link, (canvas) => /** @type {any} */ (generate)(link).toCanvas(canvas), {
    role: 'img',
    'aria-label': label,
  });

/** @param {RoomScreen} screen */
export const invite = (screen) =>
  box(
    '.invite',
    qrCode(screen.link(), 'QR code of the invite'),
    box(
      'div',
      box('h3', 'Invite friends'),
      box('code', screen.session.welcome?.code),
      linkField(screen.app, 'Invite link', screen.link()),
    ),
  );
