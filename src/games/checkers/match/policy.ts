import type { Policy } from '#api/access/policy.ts';
import type { Caller, ScopeReader } from '#api/caller.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import { parse } from '#contract/fields.ts';
import { tagNamed } from '../pdn/header.ts';
import { matchKind } from './kind.ts';
import type { State } from './rules/index.ts';
import { matchIn, storedIn } from './rules/match.ts';
import { refuse } from './rules/refusals.ts';
import { side } from './rules/set-up.ts';
import { pairingOf, playerOf, sides } from './rules/side.ts';
import type { Tag } from './rules/events.ts';

/** So long after its end a match is still on the screens, and not yet history. */
const resultShownMs = 10 * 60_000;
/** A tournament's screen shows a board until its round's last game has ended. */
const boardShownMs = 12 * 3600_000;

export const policy: Policy<State> = {
  seatsOf(isCaller, state) {
    const match = storedIn(state);
    return sides.filter((each) => match && isCaller(playerOf(match, each).person));
  },
  deletions: (state) => state,
  inherited({ game, place = '', edition, seat, madeAt }, state) {
    const { board, earlier = [] } = storedIn(state) ?? {};
    if (game === 'tournament' && board?.tournament === place) {
      if (edition !== board.edition) return undefined;
      if (seat === undefined) return {};
      const own = sides.find((each) => playerOf(board, each) === Number(seat));
      const since = own && playerOf({ black: board.blackSince, white: board.whiteSince }, own);
      return madeAt < (since ?? 0) ? undefined : { seat: own ?? 'spectator' };
    }
    const back = game === matchKind.name ? earlier.indexOf(place) : -1;
    if (back < 0) return undefined;
    // The sides change with each rematch.
    return { seat: seat && back % 2 === 0 ? sides.find((each) => each !== seat) : seat };
  },
  names({ match }, seat) {
    if (!match) return undefined;
    const own = sides.find((each) => each === seat);
    return { place: pairingOf(match), seat: own && playerOf(match, own).name };
  },
  isPast: ({ match }, now) =>
    Boolean(match?.end) && now > (match?.endedAt ?? 0) + (match?.board ? boardShownMs : resultShownMs),
};

/** These say when a match was played, and as part of what. */
const filingTags = ['Date', 'Event', 'Round'];

/** A member may start a match, but only staff say where it stands in the archive. */
export function refuseFiling({ permit }: Caller, tags: readonly Tag[]): void {
  const tag = filingTags.find((name) => tagNamed(tags, name));
  if (tag === undefined || permit.readsAll) return;
  throw new Refused(refuse.filingTag(tag));
}

export const scope: ScopeReader = async (caller, id, seat) => {
  const found = await caller.read(matchKind, id);
  orThrow(matchIn(found.state));
  return { place: found.id, seat: seat === undefined ? undefined : orThrow(parse(side, seat, 'seat')) };
};
