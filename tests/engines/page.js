/** As much of Playwright's `Page` as a `Player` needs to be steered, on top of a driver. */

import { setTimeout as pause } from 'node:timers/promises';

const KEYS = {
  Space: ' ',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

/** Runs in the page. WebKit's driver cannot read the console, so the page keeps its own errors. */
function recordErrors() {
  window.errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  addEventListener('securitypolicyviolation', (event) => errors.push(event.violatedDirective));
  console.error = (...parts) => errors.push(parts.join(' '));
}

/** Runs in the page: the middle of the control whose name matches, unless something covers it. */
function findControl(pattern) {
  for (const element of document.querySelectorAll('button, input')) {
    const name = element.ariaLabel ?? (element.labels[0] ?? element).textContent;
    if (!new RegExp(pattern).test(name.trim())) continue;
    element.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = element.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    if (element.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return null;
}

export class DriverPage {
  #driver;
  #timeoutMs = 0;
  #onError = () => {};

  keyboard = {
    down: (code) => this.#keys(code, 'keyDown'),
    up: (code) => this.#keys(code, 'keyUp'),
    press: (code) => this.#keys(code, 'keyDown', 'keyUp'),
  };

  constructor(driver) {
    this.#driver = driver;
  }

  setDefaultTimeout(ms) {
    this.#timeoutMs = ms;
  }

  on(event, listener) {
    if (event === 'pageerror') this.#onError = listener;
  }

  async goto(url) {
    await this.#driver.goto(url);
    await this.evaluate(`(${recordErrors})()`);
  }

  async evaluate(expression) {
    const script = `(async () => JSON.stringify(
      { value: await ${expression}, errors: errors.splice(0) },
      (_, value) => (typeof value === 'bigint' ? String(value) : value),
    ))()`;
    const { value, errors } = JSON.parse(await this.#driver.run(script));
    for (const stack of errors) this.#onError({ stack });
    return value;
  }

  /** Waits for a button or a field, and gives its middle. @param {RegExp} name */
  async control(name) {
    for (const deadline = Date.now() + this.#timeoutMs; Date.now() < deadline; await pause(100)) {
      const point = await this.evaluate(`(${findControl})(${JSON.stringify(name.source)})`);
      if (point) return point;
    }
    throw new Error(`no control is named ${name}`);
  }

  /** Presses the left button at the first point, moves through the others, and lets go. */
  drag([first, ...rest]) {
    const moveTo = ({ x, y }) => ({ type: 'pointerMove', x: Math.round(x), y: Math.round(y) });
    const actions = [
      moveTo(first),
      { type: 'pointerDown', button: 0 },
      ...rest.map(moveTo),
      { type: 'pointerUp', button: 0 },
    ];
    return this.#driver.perform({
      type: 'pointer',
      id: 'mouse',
      parameters: { pointerType: 'mouse' },
      actions,
    });
  }

  async click(name) {
    await this.drag([await this.control(name)]);
  }

  #keys(code, ...types) {
    const value = KEYS[code] ?? code.replace('Key', '').toLowerCase();
    return this.#driver.perform({
      type: 'key',
      id: 'keys',
      actions: types.map((type) => ({ type, value })),
    });
  }
}
