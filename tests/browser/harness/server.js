/** The real server, on loopback with a port and a data folder of its own. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';

export const ROOT = resolve(import.meta.dirname, '../../..');
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? 'target');
export const BINARY = process.env.BROWSER_TEST_SERVER ?? join(TARGET, 'debug/arena-server');

export class Server {
  url = '';
  admin = '';
  #process;
  #log = '';

  /**
   * @param {Record<string, unknown>} settings As the settings file names them, with `sample`, a
   *   data folder to copy, and `pack`, content to lay over that of `contentDir`.
   */
  static async start({ sample, pack, ...settings } = {}, address = '127.0.0.1:0') {
    const server = new Server();
    server.folder = await mkdtemp(join(tmpdir(), 'arena-browser-'));
    if (sample) await cp(join(ROOT, sample), join(server.folder, 'data'), { recursive: true });
    if (pack) {
      const folder = join(server.folder, 'content');
      await cp(settings.contentDir, folder, { recursive: true });
      await writeFile(join(folder, 'zz-pack.yml'), JSON.stringify({ version: 2, ...pack }));
      settings.contentDir = folder;
    }
    const file = JSON.stringify({ maxConnectionsPerAddress: 0, ...settings });
    await writeFile(join(server.folder, 'settings.yml'), file);
    await server.#launch(address);
    return server;
  }

  async #launch(address) {
    const flags = ['--config', 'settings.yml', '--data', 'data', '--admin-bind', '127.0.0.1:0'];
    this.#process = spawn(BINARY, [...flags, '--bind', address], { cwd: this.folder });
    this.#process.stderr.on('data', (text) => {
      this.#log += text;
    });
    await new Promise((found, failed) => {
      this.#process.on('error', ({ message }) =>
        failed(new Error(`${message}: run \`cargo build --workspace\` first`)),
      );
      this.#process.on('close', () => failed(new Error(`the server stopped:\n${this.#log}`)));
      createInterface(this.#process.stdout).on('line', (line) => {
        const [label, value] = line.split(/\s+/);
        if (label === 'Play') this.url = value;
        if (label !== 'Admin') return;
        this.admin = value;
        found();
      });
    });
  }

  async kill(signal) {
    if (this.#process.kill(signal)) await once(this.#process, 'close');
  }

  /** Comes back on the same port with the same data. */
  async restart(signal = 'SIGTERM') {
    await this.kill(signal);
    await this.#launch(new URL(this.url).host);
  }

  async close() {
    await this.kill('SIGKILL');
    await rm(this.folder, { recursive: true, force: true });
  }
}
