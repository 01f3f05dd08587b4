import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout } from 'node:timers/promises';

/** The network between the browser and a server. Its port stays the same when the server restarts. */
export class Relay {
  port = 0;
  private sockets = new Set();
  private losing = { requests: false, replies: false };
  private delayMs = { requests: 0, replies: 0 };
  private listener = createServer((browser) => {
    const server = connect(this.serverPort(), '127.0.0.1');
    this.pass(browser, server, 'requests');
    this.pass(server, browser, 'replies');
  });

  constructor(private serverPort) {}

  private pass(from, to, direction) {
    this.sockets.add(from.setNoDelay());
    let passed = Promise.resolve();
    const inTurn = (step) => {
      const due = this.delayMs[direction] && setTimeout(this.delayMs[direction]);
      passed = Promise.all([passed, due]).then(step);
    };
    from.on('data', (bytes) => this.losing[direction] || inTurn(() => to.write(bytes)));
    from.on('error', () => {});
    from.on('close', () => {
      this.sockets.delete(from);
      if (!this.losing[direction]) inTurn(() => to.end());
    });
  }

  async start() {
    await once(this.listener.listen(0, '127.0.0.1'), 'listening');
    this.port = this.listener.address().port;
  }

  /** Passes nothing and closes nothing, as when a phone leaves the Wi-Fi's reach. */
  freeze() {
    this.losing = { requests: true, replies: true };
  }

  /** The server still gets each call, and its answer is lost. */
  loseReplies() {
    this.losing = { requests: false, replies: true };
  }

  /** The server gets each call at once, and all that it sends comes this much later. */
  delayReplies(ms) {
    this.delayMs.replies = ms;
  }

  /** Ends the connections that there are, and lets new ones work. */
  mend() {
    for (const socket of this.sockets) socket.destroy();
    this.delayReplies(0);
    this.losing = { requests: false, replies: false };
  }

  async stop() {
    this.mend();
    await once(this.listener.close(), 'close');
  }
}
