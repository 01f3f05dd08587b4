import type { Duplex } from 'node:stream';
import type { WebSocket } from 'ws';

/** The start of a text message of so many bytes, with room for the first of them. */
function frameFor(length: number, room: number): Buffer {
  const start = length < 126 ? 2 : length < 65_536 ? 4 : 10;
  const frame = Buffer.allocUnsafe(start + room);
  frame[0] = 0x81;
  frame[1] = start === 2 ? length : start === 4 ? 126 : 127;
  if (start === 4) frame.writeUInt16BE(length, 2);
  if (start === 10) frame.writeBigUInt64BE(BigInt(length), 2);
  return frame;
}

/**
 * The sending side of one WebSocket. It frames messages itself, so that a payload serialised once can go
 * to many sockets. That is safe beside `ws`, which writes each frame at once while compression is off.
 */
export class Outlet {
  private waiting: (() => void)[] | undefined;
  private replyOwed = false;

  constructor(
    private readonly socket: WebSocket,
    private readonly wire: Duplex,
  ) {}

  /** Whether the client has yet to read what it was sent. */
  get congested(): boolean {
    return this.wire.writableNeedDrain;
  }

  /** Sends one of graphql-ws's own messages. A result and its `complete`, or a run of refusals, leave in one write. */
  reply(message: string): void {
    this.replyOwed = false;
    if (this.socket.readyState !== this.socket.OPEN) return;
    this.gather();
    const length = Buffer.byteLength(message);
    const frame = frameFor(length, length);
    frame.write(message, frame.length - length);
    this.wire.write(frame);
  }

  /** A player's move changes what they follow just before it is answered, and the two then leave in one write. */
  expectReply(): void {
    this.replyOwed = true;
  }

  /** Resolves once the client has read the reply that is about to be sent, or gone. */
  async read(): Promise<void> {
    await new Promise(setImmediate);
    if (this.congested) await new Promise<void>((resolve) => this.whenDrained(resolve));
  }

  /** Sends one text message: `head`, then `rest`. A copy of `rest` for each socket would keep the garbage collector busy. */
  send(head: Buffer, rest: Buffer): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    if (this.replyOwed) this.gather();
    const opening = frameFor(head.length + rest.length, head.length);
    opening.set(head, opening.length - head.length);
    this.wire.cork();
    this.wire.write(opening);
    this.wire.write(rest);
    this.wire.uncork();
  }

  /** Calls back once the client has caught up, or gone. */
  whenDrained(callback: () => void): void {
    if (this.waiting) {
      this.waiting.push(callback);
      return;
    }
    const waiting = (this.waiting = [callback]);
    const wake = () => {
      this.wire.off('drain', wake).off('close', wake);
      this.waiting = undefined;
      for (const each of waiting) each();
    };
    this.wire.on('drain', wake).on('close', wake);
  }

  private gather(): void {
    if (this.wire.writableCorked) return;
    this.wire.cork();
    // Queued from a promise, this runs once all the promises that are ready have had their turn.
    process.nextTick(() => this.wire.uncork());
  }
}
