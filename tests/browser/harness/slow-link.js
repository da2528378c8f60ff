/** A TCP relay on loopback that acts as a distant network, and counts what crosses it. */

import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** What TCP sends before it waits for an acknowledgement: ten segments. */
const INITIAL_WINDOW = 14_600;

export class SlowLink {
  url = '';
  /** The path of each HTTP request. */
  requests = [];
  bytesDown = 0;
  #sockets = new Set();
  #listener = createServer({ noDelay: true });

  /**
   * A new connection costs one round trip. With `slowStart`, each connection also sends only its
   * window in one round trip, and the window grows by what was acknowledged.
   */
  static async start(server, { roundTripMs, slowStart = false }) {
    const link = new SlowLink();
    const { hostname: host, port } = new URL(server.url);
    link.#listener.on('connection', (near) => {
      const far = connect({ host, port, noDelay: true });
      const window = slowStart ? INITIAL_WINDOW : Infinity;
      link.#relay(near, far, roundTripMs, roundTripMs, Infinity);
      link.#relay(far, near, roundTripMs, 0, window);
      near.on('data', (bytes) => link.requests.push(...(/^GET (\S+)/.exec(bytes)?.slice(1) ?? [])));
      far.on('data', (bytes) => {
        link.bytesDown += bytes.length;
      });
    });
    await once(link.#listener.listen(0, '127.0.0.1'), 'listening');
    link.url = `http://127.0.0.1:${link.#listener.address().port}/`;
    return link;
  }

  #relay(from, to, roundTripMs, handshakeMs, initialWindow) {
    let waiting = Buffer.alloc(0);
    let window = 0;
    const send = (moreWindow) => {
      const bytes = waiting.subarray(0, window + moreWindow);
      waiting = waiting.subarray(bytes.length);
      window += moreWindow - bytes.length;
      if (bytes.length === 0) return;
      setTimeout(() => to.write(bytes), roundTripMs / 2);
      setTimeout(send, roundTripMs, 2 * bytes.length);
    };
    setTimeout(send, handshakeMs, initialWindow);
    from.on('data', (bytes) => {
      waiting = Buffer.concat([waiting, bytes]);
      send(0);
    });
    from.on('error', () => to.destroy()).on('close', () => setTimeout(() => to.end(), roundTripMs));
    this.#sockets.add(from);
  }

  /** Closes every connection and clears the counts, as between two visits. */
  reset() {
    for (const socket of this.#sockets) socket.destroy();
    this.#sockets.clear();
    this.requests = [];
    this.bytesDown = 0;
  }

  close() {
    this.reset();
    this.#listener.close();
  }
}
