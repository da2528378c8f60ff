/** Real Caddy and nginx on loopback, running the files in `deploy/`. */

import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { TIMEOUT_MS } from '../browser/harness/player.js';
import { ROOT } from '../browser/harness/server.js';

const shipped = (name) => join(ROOT, 'deploy', name);

export async function freePort() {
  const listener = createServer();
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  const { port } = listener.address();
  await once(listener.close(), 'close');
  return port;
}

/** Waits until `holds` gives something true, and returns that. */
export async function until(holds, explain = () => `never true: ${holds}`) {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    const result = await holds();
    if (result) return result;
    assert(Date.now() < deadline, explain());
    await pause(40);
  }
}

/** The status of a GET, or 0 if there is no answer. The certificates here are throwaways. */
export function status(url, options = {}) {
  const request = url.startsWith('https') ? secureRequest : plainRequest;
  return new Promise((resolve) => {
    request(url, { agent: false, family: 4, rejectUnauthorized: false, ...options })
      .on('response', (response) => resolve(response.resume().statusCode))
      .on('error', () => resolve(0))
      .end();
  });
}

/** `prepare` fills a scratch folder and returns the command. */
async function launch(world, url, variables, prepare) {
  const folder = mkdtempSync(join(tmpdir(), 'arena-proxy-'));
  const [program, ...flags] = prepare(folder);
  const env = { PATH: `${process.env.PATH}:/usr/sbin`, HOME: folder, ...variables };
  const child = spawn(program, flags, { cwd: folder, env });
  let log = '';
  child.stderr.on('data', (text) => {
    log += text;
  });
  world.own({
    async close() {
      if (child.kill('SIGKILL')) await once(child, 'close');
      rmSync(folder, { recursive: true, force: true });
    },
  });
  await once(child, 'spawn');
  await until(
    async () => {
      assert.equal(child.exitCode, null, log);
      return (await status(`${url}healthz`)) === 200;
    },
    () => log,
  );
  return url;
}

/**
 * The Compose file's Caddy, with its own authority in place of a public one. With a `path`, it is a
 * site of its own that strips that path.
 */
export async function caddy(world, server, path = '') {
  const DOMAIN = `localhost:${await freePort()}`;
  const variables = { DOMAIN, UPSTREAM: new URL(server.url).host };
  return launch(world, `https://${DOMAIN}${path}/`, variables, (folder) => {
    const options =
      'admin off,skip_install_trust,auto_https disable_redirects,default_bind 127.0.0.1';
    const site = path
      ? `{$DOMAIN} {\nhandle_path ${path}* {\nreverse_proxy {$UPSTREAM}\n}\n}`
      : `import ${shipped('Caddyfile')}`;
    const file = `{\n${options.replaceAll(',', '\n')}\n}\n${site}\n`;
    writeFileSync(join(folder, 'Caddyfile'), file);
    return ['caddy', 'run', '--config', 'Caddyfile'];
  });
}

/** The shipped location, changed by `edit`, in a site that has its own rule for scripts. */
export async function nginx(world, server, { tls = false, edit = (text) => text } = {}) {
  const address = `127.0.0.1:${await freePort()}`;
  return launch(world, `${tls ? 'https' : 'http'}://${address}/arena/`, {}, (folder) => {
    const key = '-x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test';
    const flags = `req ${key} -keyout key.pem -out cert.pem`.split(' ');
    execFileSync('openssl', flags, { cwd: folder, stdio: 'pipe' });
    const location = readFileSync(shipped('nginx.conf'), 'utf8');
    const spools = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'];
    const file = `daemon off; master_process off; pid pid; error_log stderr; events {}
      http { access_log off; ${spools.map((name) => `${name}_temp_path spool;`).join(' ')}
        server { listen ${address} ${tls ? 'ssl' : ''};
          ssl_certificate cert.pem; ssl_certificate_key key.pem;
          location ~* \\.(css|js)$ { expires 1y; }
          ${edit(location.replace('http://127.0.0.1:7777/', server.url))} } }`;
    writeFileSync(join(folder, 'nginx.conf'), file);
    return ['nginx', '-p', folder, '-e', 'stderr', '-c', join(folder, 'nginx.conf')];
  });
}

/** The Kubernetes router. Shard N is at 127.0.0.1N, on one port for all. */
export async function router(world, shards) {
  const addresses = shards.map(({ url }) => new URL(url));
  const variables = {
    ROUTER_BIND: '127.0.0.1',
    ROUTER_PORT: await freePort(),
    SHARDS: addresses.map(({ host }) => host).join(' '),
    SHARD_PREFIX: '127.0.0.1',
    SHARD_SUFFIX: `:${addresses[0].port}`,
  };
  const command = ['caddy', 'run', '--config', shipped('kubernetes/Caddyfile')];
  return launch(world, `http://127.0.0.1:${variables.ROUTER_PORT}/`, variables, () => command);
}
