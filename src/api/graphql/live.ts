import type { SubscribeResolverData } from 'type-graphql';
import type { Caller, Context } from '../caller.ts';
import type { Source } from '../live/source.ts';

/** A source in the guise that graphql-js asks of a subscription. The server reads the source itself. */
export class LiveField implements AsyncIterable<never> {
  constructor(readonly source: Source<unknown>) {}

  [Symbol.asyncIterator](): never {
    throw new Error('Subscribers share one execution, so a source is not iterated.');
  }
}

/** The `subscribe` option of a subscription. Each value of the source reaches the method as its `@Root()`. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the caller annotates its arguments
export function live<Args>(open: (args: Args, caller: Caller) => Source<unknown> | Promise<Source<unknown>>) {
  return async ({ args, context }: SubscribeResolverData) =>
    new LiveField(await open(args as Args, (context as Context).caller));
}
