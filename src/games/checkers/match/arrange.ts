import type { Server } from '#api/trusted.ts';
import { unlessRefused } from '#contract/refusal.ts';
import { endChallenges } from '../lobby/end-challenges.ts';
import { matchKind } from './kind.ts';
import type { SetUp } from './rules/commands.ts';
import { makeFen, variants } from './rules/index.ts';

/** A link is good for so many rematches in a row. */
const mostEarlier = 100;

/** Makes a match whose id another stream has stored, unless it has been made. So any number of tries give one match. */
export async function arrangeMatch(server: Server, id: string, setUp: SetUp): Promise<void> {
  // A task may be owed again long after, when its players have made new challenges.
  if ((await server.read(matchKind, id)).state.match) return;
  await endChallenges(server, setUp);
  await unlessRefused(
    () => server.execute(matchKind, id, { type: 'arrangeMatch', ...setUp }),
    'ALREADY_EXISTS',
  );
}

/** Makes the rematch that a match's sides have agreed on, if they have, and gives that first match as it then is. */
export async function makeRematch(server: Server, id: string) {
  const found = await server.read(matchKind, id);
  const { match } = found.state;
  if (match?.rematch?.made !== false) return found;
  const { variant, start, black, white, clock, rated, waitSeconds, earlier = [] } = match;
  await arrangeMatch(server, match.rematch.id, {
    variant,
    fen: makeFen(variants[variant], start),
    black: white,
    white: black,
    clock: clock
      ? { initialSeconds: clock.initialSeconds, incrementSeconds: clock.incrementSeconds }
      : undefined,
    rated,
    waitSeconds,
    earlier: [id, ...earlier].slice(0, mostEarlier),
  });
  return server.execute(matchKind, id, { type: 'rematchMade' });
}
