/**
 * Firefox and WebKitGTK, each behind the same three calls: `goto`, `run` a script, and `perform`
 * WebDriver input actions. Playwright drives only its own builds of these engines.
 */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as pause } from 'node:timers/promises';

const WINDOW = { width: 900, height: 640 };

/** Starts a program in a process group of its own, which is ended with the test. */
async function start(world, program, flags, env = {}) {
  const child = spawn(program, flags, { env: { ...process.env, ...env }, detached: true });
  await once(child, 'spawn').catch(({ message }) => {
    throw new Error(`${message}: see docs/site.md for what to install`);
  });
  const exited = once(child, 'exit');
  world.own({
    async close() {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid);
      await exited;
    },
  });
  return child;
}

/** The first match of `pattern` in what a program prints. The rest is read and dropped. */
function printed(stream, pattern) {
  let text = '';
  return new Promise((resolve, reject) => {
    createInterface(stream)
      .on('line', (line) => {
        text += `${line}\n`;
        if (pattern.test(line)) resolve(pattern.exec(line)[0]);
      })
      .on('close', () => reject(new Error(`it stopped without printing ${pattern}:\n${text}`)));
  });
}

async function temporaryHome(world) {
  const home = await mkdtemp(join(tmpdir(), 'arena-engine-'));
  world.own({ close: () => rm(home, { recursive: true, force: true, maxRetries: 10 }) });
  return home;
}

/** Headless, over WebDriver BiDi. */
export async function firefox(world) {
  const home = await temporaryHome(world);
  // It would otherwise call its maker's services.
  await writeFile(join(home, 'user.js'), 'user_pref("network.dns.disabled", true);');
  const flags = ['--headless', '--no-remote', '--profile', home, '--remote-debugging-port', '0'];
  const child = await start(world, process.env.FIREFOX ?? 'firefox-esr', flags, { HOME: home });
  child.stdout.resume();
  const socket = new WebSocket(`${await printed(child.stderr, /ws:\/\/\S+/)}/session`);
  await once(socket, 'open');
  world.own(socket);

  const waiting = new Map();
  socket.onmessage = ({ data }) => {
    const answer = JSON.parse(data);
    waiting.get(answer.id)?.(answer);
  };
  async function call(method, params) {
    const id = waiting.size;
    socket.send(JSON.stringify({ id, method, params }));
    const { type, result, message } = await new Promise((resolve) => waiting.set(id, resolve));
    if (type === 'error') throw new Error(`${method}: ${message}`);
    return result;
  }
  await call('session.new', { capabilities: {} });
  const { context } = await call('browsingContext.create', { type: 'tab' });
  await call('browsingContext.setViewport', { context, viewport: WINDOW });
  return {
    goto: (url) => call('browsingContext.navigate', { context, url, wait: 'complete' }),
    perform: (source) => call('input.performActions', { context, actions: [source] }),
    async run(expression) {
      const params = { expression, target: { context }, awaitPromise: true };
      const { result, exceptionDetails } = await call('script.evaluate', params);
      if (exceptionDetails) throw new Error(exceptionDetails.text);
      return result.value;
    },
    screenshot: async () => (await call('browsingContext.captureScreenshot', { context })).data,
  };
}

async function freePort() {
  const listener = createServer().listen(0, '127.0.0.1');
  await once(listener, 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

/** In a window on a virtual display, over classic WebDriver. */
export async function webkit(world) {
  const home = await temporaryHome(world);
  const screen = `${WINDOW.width}x${WINDOW.height + 60}x24`;
  const xvfb = await start(world, 'Xvfb', ['-displayfd', '1', '-screen', '0', screen]);
  xvfb.stderr.resume();
  const env = {
    HOME: home,
    DISPLAY: `:${await printed(xvfb.stdout, /\d+/)}`,
    GDK_BACKEND: 'x11',
    // Without a GPU, compositing is emulated and very slow.
    WEBKIT_DISABLE_COMPOSITING_MODE: '1',
  };
  const port = await freePort();
  const child = await start(world, 'WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], env);
  child.stdout.resume();
  child.stderr.resume();

  let base = `http://127.0.0.1:${port}`;
  async function call(path, body) {
    const response = await fetch(
      base + path,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  while (child.exitCode === null && !(await call('/status').catch(() => null))) await pause(100);
  base += `/session/${(await call('/session', { capabilities: {} })).sessionId}`;
  await call('/window/rect', { x: 0, y: 0, width: WINDOW.width, height: WINDOW.height + 60 });
  return {
    goto: (url) => call('/url', { url }),
    perform: (source) => call('/actions', { actions: [source] }),
    run: (expression) => call('/execute/sync', { script: `return ${expression}`, args: [] }),
    screenshot: () => call('/screenshot'),
  };
}
