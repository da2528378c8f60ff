/** The browser client's own session, without a browser around it. */

import { Session } from '../../client/web/site/src/net/session.js';
import { until } from './programs.js';

export const socketUrl = (url) => `${url.replace('http', 'ws')}ws`;

/** Opens a room, or joins the one with `code`. `drops` counts how often the socket was lost. */
export function connect(world, url, name, code) {
  const destination = code ? { kind: 'Room', value: code } : { kind: 'NewRoom' };
  const session = world.own(new Session({ url: socketUrl(url), name, destination }));
  session.drops = 0;
  session.on('status', (status) => {
    if (status !== 'open') session.drops++;
  });
  session.on('closed', (refusal) => {
    session.refusal = refusal;
  });
  return session;
}

export async function enter(world, url, name, code) {
  const session = connect(world, url, name, code);
  await until(
    () => session.me,
    () => `${name} did not get in: ${session.refusal?.text}`,
  );
  return session;
}
