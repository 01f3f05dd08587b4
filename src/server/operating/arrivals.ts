import type { Server, Socket } from 'node:net';

/** So that a flood of connections cannot stop all other work. */
const longestHoldMs = 250;

/**
 * Lets waiting connections in before new work starts. libuv accepts one connection in each turn of its loop,
 * and a busy node's turns are long, so the clients of a node that has died would queue for seconds.
 */
export class Arrivals {
  private hold: Promise<void> | undefined;
  private arrived = false;

  watch(server: Server): void {
    Object.assign(server, { pauseOnConnect: true }).on('connection', (socket) => {
      this.note();
      this.leaveUnread(socket);
    });
  }

  /** Holds work until a turn of the loop brings no other connection. */
  note(): void {
    this.arrived = true;
    this.hold ??= new Promise((release) => {
      const until = performance.now() + longestHoldMs;
      const look = () => {
        if (this.arrived && performance.now() < until) {
          this.arrived = false;
          setImmediate(look);
        } else {
          this.hold = undefined;
          release();
        }
      };
      setImmediate(look);
    });
  }

  /** As `after`, for a request. Node resumes a socket when it has parsed one, so the pause has to come later. */
  admit(socket: Socket, start: () => void): void {
    if (this.hold) setImmediate(() => this.leaveUnread(socket));
    void this.after(start);
  }

  /** Until the hold is over, if there is one. Node drops a request once it has read that its client hung up. */
  private leaveUnread(socket: Socket): void {
    if (!this.hold) return;
    socket.pause();
    void this.hold.then(() => socket.resume());
  }

  /** Starts work at once, or after the hold, in the order of the calls. */
  after<T>(start: () => T | Promise<T>): T | Promise<T> {
    return this.hold ? this.hold.then(start) : start();
  }
}
