/** Which screen the address names. */

/** @import { App, Routes } from '../app/app.js' */

import { parseLink } from '../app/links.js';
import { tabToken } from '../app/seats.js';
import { FrontScreen } from './front.js';
import { helpDialog } from './help.js';
import { ReplayScreen } from './replay.js';
import { RoomScreen } from './room.js';
import { ScoresScreen } from './scores.js';

/** @param {App} app */
function screen(app) {
  const link = parseLink(location.href);
  if (link.replay) return new ReplayScreen(app, link.replay);
  if (new URLSearchParams(location.search).has('scores')) return new ScoresScreen(app);
  const token = link.room && (link.token ?? tabToken(link.room));
  if (!link.room || !token) return new FrontScreen(app, link.room ?? '', link.watch);
  // The address bar is what people copy, so the secret must not stay in it.
  history.replaceState(null, '', `?room=${link.room}`);
  return new RoomScreen(app, { destination: { kind: 'Room', value: link.room }, token });
}

/** @type {Routes} */
export const routes = { screen, help: helpDialog };
