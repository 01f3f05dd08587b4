import type { Subscriber } from './audience.ts';
import type { Hub, OperationRequest } from './hub.ts';
import type { Screen } from './screen.ts';

/**
 * A subscription as graphql-ws sees it: an iterator that only ever ends or fails, while the hub writes its
 * results straight to the socket. A generator would not do, as one that is waiting never sees `return`.
 */
export class Subscription implements Subscriber, AsyncIterableIterator<never, undefined> {
  private leave: (() => void) | undefined;
  private unwatch: (() => void) | undefined;
  private ended = false;
  private resolve: ((result: IteratorReturnResult<undefined>) => void) | undefined;
  private reject: ((error: unknown) => void) | undefined;

  constructor(
    readonly head: Buffer,
    readonly screen: Screen,
    private readonly hub: Hub,
    private readonly args: OperationRequest,
  ) {}

  [Symbol.asyncIterator](): this {
    return this;
  }

  next(): Promise<IteratorReturnResult<undefined>> {
    if (this.ended) return this.return();
    this.hub.subscribe(this.args, this).then(
      (leave) => {
        this.leave = leave;
        if (this.ended) this.end();
        else this.unwatch = this.args.contextValue.caller.permit.watch((why) => this.fail(why));
      },
      (error: unknown) => this.fail(error),
    );
    return new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
  }

  return(): Promise<IteratorReturnResult<undefined>> {
    const done = { done: true, value: undefined } as const;
    this.end();
    this.resolve?.(done);
    return Promise.resolve(done);
  }

  fail(error: unknown): void {
    this.end();
    this.reject?.(error);
  }

  private end(): void {
    this.unwatch?.();
    this.ended = true;
    this.leave?.();
    this.leave = undefined;
  }
}
