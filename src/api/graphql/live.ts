import type { SubscribeResolverData } from 'type-graphql';
import type { Caller, Context } from '../caller.ts';
import type { Source } from '../live/source.ts';

/**
 * The `subscribe` option of a subscription. Each value of the source reaches the method as its `@Root()`.
 * The server reads sources itself, so that subscribers share an execution: nothing iterates over one.
 */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the caller annotates its arguments
export function live<Args>(open: (args: Args, caller: Caller) => Source<unknown> | Promise<Source<unknown>>) {
  return ({ args, context }: SubscribeResolverData) =>
    open(args as Args, (context as Context).caller) as unknown as AsyncIterable<unknown>;
}
