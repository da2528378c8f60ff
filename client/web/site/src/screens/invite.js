/** Links to hand to others: by the system's share sheet, as text to copy, and as a QR code. */

/** @import { App } from '../app/app.js' */
/** @import { RoomClient } from '../app/room-client.js' */

import { generate } from 'lean-qr/nano';
import { copyField } from '../app/links.js';
import { box, button, h, painted } from '../ui/dom.js';
import { dialog } from '../ui/widgets.js';

/** @param {App} app @param {string} label @param {string} link */
export function linkField(app, label, link) {
  /** @param {MouseEvent} event */
  const copy = async ({ currentTarget }) => {
    const control = /** @type {HTMLElement} */ (currentTarget);
    const input = /** @type {HTMLInputElement} */ (control.parentElement?.querySelector('input'));
    const isCopied = await copyField(input);
    if (isCopied) control.focus();
    app.toast(isCopied ? `${label} copied.` : `${label} selected: copy it with Ctrl+C.`);
  };
  const share = () =>
    navigator.share({ title: app.config.title, url: link }).catch(({ name }) => {
      if (name !== 'AbortError') app.toast('It could not be shared. Copy the link instead.');
    });
  return box(
    '.row.link',
    h('input', { 'aria-label': label, readOnly: true, value: link }),
    h(
      'button',
      { type: 'button', 'aria-label': `Copy ${label.toLowerCase()}`, onClick: copy },
      'Copy',
    ),
    // Browsers offer it only in a secure context.
    'share' in navigator &&
      button('Share', share, { 'aria-label': `Share ${label.toLowerCase()}` }),
  );
}

/** @param {string} link @param {string} label */
export const qrCode = (link, label) =>
  painted('qr', link, (canvas) => /** @type {any} */ (generate)(link).toCanvas(canvas), {
    role: 'img',
    'aria-label': label,
  });

/** @param {RoomClient} client */
export function invite(client) {
  const { app } = client;
  const code = client.session.welcome?.code;
  const partyName = client.session.details?.partyName;
  const enlarged = () =>
    dialog(
      'Scan to join',
      app.closeDialog,
      box('.enlarged', qrCode(client.link(), 'Large QR code'), box('code', code)),
    );
  return box(
    '.invite',
    button(qrCode(client.link(), 'QR code of the invite'), () => app.openDialog(enlarged), {
      class: 'scan',
      'aria-label': 'Enlarge the QR code',
    }),
    box(
      '.room-code',
      box('h3', partyName ? `Invite to ${partyName}` : 'Invite friends'),
      box('code', code),
    ),
    linkField(app, 'Invite link', client.link()),
  );
}
