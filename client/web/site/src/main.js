/** Starts the page. */

import { fetchConfig } from './app/api.js';
import { App } from './app/app.js';
import { failure } from './screens/message.js';
import { button, render } from './ui/dom.js';

const root = /** @type {HTMLElement} */ (document.getElementById('app'));

/** Exported so that tests and a browser's console can look at the running game. */
export const app = await fetchConfig().then(
  (config) => new App(root, config),
  (error) => {
    const retry = button('Try again', () => location.reload(), { class: 'primary' });
    render(failure('No connection', error.message, retry), root);
  },
);

app?.route();
