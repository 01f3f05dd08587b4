import type { Operation } from '#client/index.ts';
import type { Gesture as Command } from '../../match/rules/commands.ts';
import type { Side } from '../../match/rules/side.ts';

/** The mutation for something that a side does other than move. */
export type Gesture = Exclude<Command['type'], 'abort'> | 'abortMatch';

/** They all take the same arguments. */
export const documentOf = (
  gesture: Gesture,
): Operation<unknown, { match: string; side: Side; ifPly: number | null }> =>
  `mutation Gesture($match: ID!, $side: Side!, $ifPly: Int, $requestId: ID!) {
    ${gesture}(match: $match, side: $side, ifPly: $ifPly, requestId: $requestId) { version }
  }`;
