/** Questions that come before something is lost for good. */

/** @import { App } from '../app/app.js' */
/** @import { RoomClient } from '../app/room-client.js' */

import { box, button } from '../ui/dom.js';
import { dialog } from '../ui/widgets.js';

/**
 * @param {App} app @param {string} title @param {string} warning
 * @param {Record<string, () => void>} answers By their labels. Cancel is added.
 */
export function ask(app, title, warning, answers) {
  const buttons = Object.entries(answers).map(([label, act], index) => {
    const answer = () => {
      app.closeDialog();
      act();
    };
    return button(label, answer, { class: index === 0 && 'primary' });
  });
  app.openDialog(() =>
    dialog(
      title,
      app.closeDialog,
      box('p.question', warning),
      box('.row.wrap', buttons, button('Cancel', app.closeDialog)),
    ),
  );
}

/** Asks first if a run or a saved descent would be lost. @param {RoomClient} client */
export function leaveRoom(client) {
  const { savedDepth, isRunning } = client;
  if (client.session.seat === null || (!isRunning && savedDepth === null)) return client.leave();
  const stake = isRunning ? 'this run' : `the descent that is saved at depth ${savedDepth}`;
  ask(client.app, 'Leave the room?', `If you leave for good, you cannot continue ${stake}.`, {
    'Keep my seat for later': () => client.stepAway(),
    'Leave for good': () => client.leave(),
  });
}

/** Asks first if a hero would be lost. @param {RoomClient} client */
export function giveUpSeat(client) {
  const { app, session, isRunning } = client;
  const watch = () => client.send({ kind: 'Sit', value: false });
  if (!isRunning && !client.nextHero.isSaved) {
    watch();
    return app.closeDialog();
  }
  const isAlone = session.room?.members.filter(({ seat }) => seat !== null).length === 1;
  const warning =
    isRunning && isAlone
      ? 'You are the only hero, so the run ends.'
      : 'Your hero goes to whoever takes the seat next.';
  ask(app, 'Give up your seat?', warning, { 'Give it up and watch': watch });
}
