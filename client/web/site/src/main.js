/** Starts the page. */

import { App } from './app/app.js';
import { routes } from './screens/routes.js';

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** Exported so that tests and a browser's console can look at the running game. */
export const app = new App(element('app'), JSON.parse(element('config').textContent), routes);

app.route();
