import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Passes loopback connections on to `target`, and can cut them between a request and its reply. */
export class Relay {
  /** While set, a connection whose request this picks is cut when the reply comes. */
  cuts = undefined;
  cutCount = 0;
  #sockets = new Set();
  #server = createServer({ noDelay: true }, (client) => this.#join(client));

  /** `edit` may change a reply in place. */
  constructor(target, edit = () => {}) {
    this.target = target;
    this.edit = edit;
  }

  async listen() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.port = this.#server.address().port;
    return this;
  }

  close() {
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  #join(client) {
    if (!this.target) return client.destroy();
    const server = connect({ port: this.target, host: '127.0.0.1', noDelay: true });
    const cut = () => [client, server].forEach((socket) => socket.destroy());
    let doomed = false;
    client.on('data', (request) => {
      doomed ||= this.cuts?.(request) ?? false;
      server.write(request);
    });
    server.on('data', (reply) => {
      if (doomed) {
        this.cutCount += 1;
        return cut();
      }
      this.edit(reply);
      client.write(reply);
    });
    for (const socket of [client, server]) {
      this.#sockets.add(socket);
      socket.on('error', cut).on('close', () => {
        this.#sockets.delete(socket);
        cut();
      });
    }
  }
}
