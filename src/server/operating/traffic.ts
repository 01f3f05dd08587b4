import type { RequestListener, ServerResponse } from 'node:http';
import type { Logger } from 'pino';
import { send } from '#api/rest/router.ts';
import { errorReply } from '../http-errors.ts';
import { Arrivals } from './arrivals.ts';
import { requestIdForLog } from './request-id.ts';

const probes = /^\/(healthz|readyz)\/?(\?|$)/i;
const unavailable = { code: 'UNAVAILABLE', message: 'The server is stopping. Send the request again.' };

/** Names, logs and counts the work in flight, so that a stop can wait for it. */
export class Traffic {
  stopping = false;
  readonly arrivals = new Arrivals();
  private inFlight = 0;
  private drained: (() => void) | undefined;

  constructor(private readonly log: Logger) {}

  /** Stands in front of `handle`. */
  serve(handle: RequestListener): RequestListener {
    return (request, response) => {
      const { url = '' } = request;
      const started = performance.now();
      response.setHeader('X-Request-Id', requestIdForLog(request));
      this.inFlight += 1;
      response.on('close', () => {
        this.record(response, url, started);
        this.finished();
      });
      if (this.stopping && !probes.test(url)) turnAway(response, url);
      else this.arrivals.admit(request.socket, () => handle(request, response));
    };
  }

  /** Starts and counts an operation of a socket. */
  track<T>(start: () => T | Promise<T>): T | Promise<T> {
    const result = this.arrivals.after(start);
    if (result instanceof Promise) {
      this.inFlight += 1;
      result.then(this.finished, this.finished);
    }
    return result;
  }

  /** Takes no more work, and resolves when all that was taken has been answered. */
  async drain(): Promise<void> {
    this.stopping = true;
    // A socket's operation is counted, and its reply is sent, a few promises after the fact.
    await new Promise(setImmediate);
    if (this.inFlight > 0) await new Promise<void>((resolve) => (this.drained = resolve));
    await new Promise(setImmediate);
  }

  private readonly finished = (): void => {
    this.inFlight -= 1;
    if (this.inFlight === 0) this.drained?.();
  };

  private record({ req, statusCode, writableEnded }: ServerResponse, url: string, started: number): void {
    const failed = statusCode >= 400 || !writableEnded;
    const level = failed ? 'info' : 'debug';
    if (!this.log.isLevelEnabled(level)) return;
    const fields = {
      requestId: requestIdForLog(req),
      method: req.method,
      path: url.replace(/[?#].*/s, ''),
      status: writableEnded ? statusCode : undefined,
      ms: Math.round(performance.now() - started),
    };
    const ending = failed ? 'was refused' : 'was answered';
    this.log[level](fields, `a request ${writableEnded ? ending : 'was cut off'}`);
  }
}

function turnAway(response: ServerResponse, url: string): void {
  const reply = errorReply(url, 503, unavailable);
  send(response, { ...reply, headers: { ...reply.headers, 'Retry-After': '1', Connection: 'close' } });
}
