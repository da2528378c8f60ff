/** A reverse proxy on loopback that can end TLS, add a path, drop Upgrade or stall. */

import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import * as http from 'node:http';
import * as https from 'node:https';
import { connect } from 'node:net';

/** A throwaway key and certificate, in one PEM text. */
function selfSigned() {
  const flags = '-x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout - -subj /CN=test';
  return execFileSync('openssl', ['req', ...flags.split(' ')], { stdio: 'pipe' });
}

export class ReverseProxy {
  url = '';
  dropsUpgrade = false;
  #sockets = new Set();
  #tunnels = new Set();
  #listener;

  static async start(server, { tls = false, path = '/' } = {}) {
    const proxy = new ReverseProxy();
    const { hostname: host, port } = new URL(server.url);
    const prefix = path.slice(0, -1);
    // Like Caddy's `handle_path /prefix*`, it passes on the prefix without its slash too.
    const inner = (request) => request.url.slice(prefix.length).replace(/^\/?/, '/');
    const forward = (request, response) => {
      if (!request.url.startsWith(prefix)) return response.writeHead(404).end();
      const options = { host, port, path: inner(request), headers: request.headers, agent: false };
      http
        .get(options, (answer) =>
          answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
        )
        .on('error', () => response.destroy());
    };
    const pem = tls && selfSigned();
    const listener = tls
      ? https.createServer({ key: pem, cert: pem }, forward)
      : http.createServer(forward);
    listener.on('connection', (socket) => proxy.#sockets.add(socket));
    listener.on('upgrade', (request, near) => {
      const headers = Object.entries(request.headers)
        .filter(([name]) => !(proxy.dropsUpgrade && name === 'upgrade'))
        .map(([name, value]) => `${name}: ${value}\r\n`);
      const far = connect({ host, port, noDelay: true });
      far.write(`GET ${inner(request)} HTTP/1.1\r\n${headers.join('')}\r\n`);
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        from.on('data', (bytes) => to.write(bytes));
        from
          .on('error', () => to.destroy())
          .on('close', () => to.end())
          .on('end', () => to.end());
        proxy.#tunnels.add(from);
      }
    });
    await once(listener.listen(0, '127.0.0.1'), 'listening');
    proxy.#listener = listener;
    proxy.url = `${tls ? 'https' : 'http'}://127.0.0.1:${listener.address().port}${path}`;
    return proxy;
  }

  /** Holds what every websocket carries, both ways. */
  stall() {
    for (const socket of this.#tunnels) socket.pause();
  }

  /** Breaks every websocket, as a lost network does. */
  cut() {
    for (const socket of this.#tunnels) socket.destroy();
    this.#tunnels.clear();
  }

  close() {
    this.cut();
    for (const socket of this.#sockets) socket.destroy();
    this.#listener.close();
  }
}
