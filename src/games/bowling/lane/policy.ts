import type { Policy } from '#api/access/policy.ts';
import type { ScopeReader } from '#api/caller.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import { afterChange, name, parse } from '#contract/fields.ts';
import { foldCase } from '#contract/names.ts';
import { findParty } from './find-party.ts';
import { laneId, type Command, type Lane } from './rules/index.ts';
import { bowlerNamed, isPartyId, secondOf } from './rules/lane.ts';
import { refuse } from './rules/refusals.ts';
import { renames } from './rules/roster.ts';

/** Naming a person is checked before the command is given. Taking one off a sheet needs the state. */
const reserved: NonNullable<Policy<Lane, Command>['reserved']> = (command, { party }, by) => {
  const ofParty = by.scope.occupant !== undefined;
  if (command.type === 'addBowler') return ofParty && command.bowler.member ? refuse.member() : undefined;
  // Its balls would be on a sheet that can have any name.
  if (command.type === 'reassignBalls' && bowlerNamed(party?.bowlers ?? [], command.from)?.nameLocked)
    return refuse.nameLocked();
  if (command.type !== 'updateBowler') return undefined;
  const bowler = bowlerNamed(party?.bowlers ?? [], command.name);
  if (!bowler) return undefined;
  const { name: given, member, person, nameLocked } = command.changes;
  const differs = (change: string | null | undefined, now?: string) => afterChange(change, now) !== now;
  if (nameLocked !== undefined && Boolean(nameLocked) !== Boolean(bowler.nameLocked)) return refuse.lock();
  if (bowler.nameLocked && differs(given, bowler.name)) return refuse.nameLocked();
  if (ofParty && (renames(bowler.name, given) ? member : differs(member, bowler.member)))
    return refuse.member();
  return bowler.person && differs(person, bowler.person) && !by.isCaller(bowler.person)
    ? shared.forbidden('naming')
    : undefined;
};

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
