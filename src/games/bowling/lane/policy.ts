import type { Policy } from '#api/access/policy.ts';
import type { ScopeReader } from '#api/caller.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import { name, parse } from '#contract/fields.ts';
import { foldCase } from '#contract/names.ts';
import { findParty } from './find-party.ts';
import { reserved } from './reserved.ts';
import { laneId, type Command, type Lane } from './rules/index.ts';
import { isPartyId, secondOf } from './rules/lane.ts';
import { refuse } from './rules/refusals.ts';

export const policy: Policy<Lane, Command> = {
  seatsOf: (isCaller, { party }) =>
    party?.bowlers.flatMap(({ person, name }) => (isCaller(person) ? [foldCase(name)] : [])) ?? [],
  reserved,
  occupant: ({ party, pairing }) => party?.id ?? pairing?.host?.party,
  // The second lane of a pair is judged by the first's state.
  seatsSince: (lane, _seat, place) =>
    (place === secondOf(lane) ? lane.secondFreedAt : lane.changedHandsAt) ?? 0,
  // The clearing itself names nobody, and tells a screen why the lane is empty.
  privateUpTo: ({ clearedAt }) => Math.max(0, clearedAt - 1),
};

export const scope: ScopeReader = async (caller, id, bowler) => {
  const spelling = bowler === undefined ? undefined : orThrow(parse(name, bowler, 'seat'));
  const seat = spelling && foldCase(spelling);
  if (!isPartyId(id)) return { place: orThrow(laneId(id)), seat, spelling };
  if (await findParty(caller, id)) return { occupant: id, seat, spelling };
  throw new Refused(refuse.noScoreboard());
};
