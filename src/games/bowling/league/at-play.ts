import type { Caller } from '#api/caller.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import { tidyName } from '#contract/names.ts';
import { laneKind } from '../lane/kind.ts';
import { laneId } from '../lane/rules/index.ts';
import { isOutOfOrder } from '../lane/rules/lane.ts';
import { refuse as onLane } from '../lane/rules/refusals.ts';
import { readLeague } from './find.ts';
import { leagueKind } from './kind.ts';
import { nameOf, numberNamed } from './rules/lookups.ts';
import { usualCall } from './rules/night.ts';
import { refuse } from './rules/refusals.ts';

interface LineUp {
  readonly league: string;
  readonly week: number;
  readonly team: number;
  readonly lineUp: readonly { readonly bowler?: string | null | undefined }[];
}

/** A bowler who is taken out of a line-up finishes the game that they have begun. Until then only their pair knows of it. */
export async function refuseBowlersAtPlay(
  caller: Caller,
  { league: id, week, team, lineUp }: LineUp,
): Promise<void> {
  const { league } = await readLeague(caller, id);
  const seatings = league.weeks[week - 1]?.seatings.filter(({ status }) => status === 'ON_LANES') ?? [];
  const lanes = await Promise.all(
    seatings.map(({ lanes: [first = ''] }) => caller.trusted.read(laneKind, orThrow(laneId(first)))),
  );
  const taken = new Map<number | undefined, number>();
  for (const party of lanes.map(({ state }) => state.party))
    if (party?.pair && seatings.some((each) => each.party === party.id))
      for (const [side, { team: other }] of party.pair.card.sides.entries())
        for (const { bowler, sheet } of other === team ? [] : (party.pair.slots[side] ?? []))
          if (party.bowlers.some((each) => each.id === sheet && each.sheet.length > 0))
            taken.set(bowler, other);
  for (const { bowler: name } of lineUp) {
    const bowler = numberNamed(league.bowlers, tidyName(name ?? '') ?? '');
    const other = taken.get(bowler);
    if (bowler && other)
      throw new Refused(refuse.twoTeams({ field: 'lineUp', week, team }, nameOf(league, bowler), other));
  }
}

interface Meeting extends Omit<LineUp, 'lineUp'> {
  readonly lanes?: readonly string[] | null | undefined;
  readonly requestId?: string | null | undefined;
}

/** The lanes have the last word, and give the meeting that status. This lets the call be refused before it is stored. */
export async function refuseClosedLanes(
  caller: Caller,
  { league: id, week, team, lanes, requestId }: Meeting,
): Promise<void> {
  const { id: stream, league } = await readLeague(caller, id);
  const pair = lanes ?? (league.weeks[week - 1] && usualCall(league, week, team)?.lanes) ?? [];
  const found = await Promise.all(pair.slice(0, 2).map((lane) => caller.trusted.read(laneKind, lane)));
  const closed = found.find(({ state }) => isOutOfOrder(state));
  if (closed && !(requestId && (await caller.trusted.remembers(leagueKind, stream, requestId))))
    throw new Refused(onLane.outOfOrder(closed.state.alley));
}
