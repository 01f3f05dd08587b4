import type { Moment } from '#contract/kind.ts';
import { afterChange } from '#contract/fields.ts';
import { Refusal } from '#contract/refusal.ts';
import { foldCase, tidyName } from '#contract/names.ts';
import { share } from '../../league/rules/handicap.ts';
import type { CommandOf } from './commands.ts';
import { ifShort, type BowlerInput, type HandicapFormula } from './inputs.ts';
import type { Event } from './events.ts';
import {
  bowlerNamed,
  partyId,
  personOnLane,
  unavailable,
  type Bowler,
  type Lane,
  type Party,
  type Profile,
} from './lane.ts';
import { mostBowlers } from './limits.ts';
import { refuse } from './refusals.ts';
import { whose } from './roll.ts';

export const handicapFor = ({ average, base, percent }: HandicapFormula) => share(base - average, percent);

export function openLane(
  lane: Lane,
  { alley, players, scoring, frames, limit, label }: Omit<CommandOf<'openLane'>, 'type'>,
  { newId }: Moment,
): Extract<Event, { type: 'LaneOpened' }> | Refusal {
  const taken = unavailable(lane);
  if (taken) return taken;
  const profiles: Profile[] = [];
  for (const player of players) {
    const profile = profileAmong(profiles, player);
    if (profile instanceof Refusal) return profile;
    profiles.push(profile);
  }
  const bowlers = profiles.map((profile) => ({ bowler: newId(), profile }));
  return {
    type: 'LaneOpened',
    party: partyId(newId()),
    alley,
    scoring,
    bowlers,
    frames: ifShort(frames),
    limit,
    label,
    announced: true,
  };
}

export function addBowler(
  { bowlers }: Party,
  { bowler }: CommandOf<'addBowler'>,
  { newId }: Moment,
): Event | Refusal {
  const profile = profileAmong(bowlers, bowler);
  return profile instanceof Refusal ? profile : { type: 'BowlerAdded', bowler: newId(), profile };
}

/** Another name is another bowler, unless the call says whose the sheet is. Letter case does not count. */
export const renames = (name: string, to: string | null | undefined) =>
  typeof to === 'string' && foldCase(tidyName(to) ?? '') !== foldCase(tidyName(name) ?? '');

export function updateBowler(
  { bowlers }: Party,
  bowler: Bowler,
  { changes }: CommandOf<'updateBowler'>,
): Event | null | Refusal {
  const now = bowlers.indexOf(bowler) + 1;
  const place = changes.place ?? now;
  if (place > bowlers.length) return refuse.noPlace(place, bowlers.length);
  const profile = profileAmong(
    bowlers.filter((each) => each !== bowler),
    {
      name: changes.name ?? bowler.name,
      member: afterChange(changes.member, bowler.member),
      person: afterChange(changes.person, renames(bowler.name, changes.name) ? undefined : bowler.person),
      nameLocked: afterChange(changes.nameLocked, bowler.nameLocked) ? true : undefined,
      counts: afterChange(changes.counts, bowler.counts) ?? true,
      team: afterChange(changes.team, bowler.team),
      handicap: afterChange(changes.handicap, changes.handicapFrom === null ? undefined : bowler.handicap),
      handicapFrom: changes.handicapFrom ?? undefined,
      noTap: afterChange(changes.noTap, bowler.noTap),
      bumpers: afterChange(changes.bumpers, bowler.bumpers) ? true : undefined,
      unnamed: renames(bowler.name, changes.name) || changes.person ? undefined : bowler.unnamed,
    },
  );
  if (profile instanceof Refusal) return profile;
  const same = Object.entries(profile).every(([key, value]) => bowler[key as keyof Profile] === value);
  return same && place === now ? null : { type: 'BowlerUpdated', bowler: bowler.id, profile, place };
}

/** A bowler who has finished has no turn to skip. */
export function skipBowler(bowler: Bowler, { skipped }: CommandOf<'skipBowler'>): Event | null {
  if (bowler.finish || skipped === (bowler.skipped ?? false)) return null;
  return { type: 'BowlerSkipped', ...whose(bowler), skipped };
}

/** The profile of a bowler who joins these others. A team keeps its first spelling. */
export function profileAmong(
  others: readonly Profile[],
  input: BowlerInput & Pick<Profile, 'nameLocked'>,
): Profile | Refusal {
  const { name, member, person, nameLocked, counts, team, handicap = 0, handicapFrom, noTap } = input;
  if (bowlerNamed(others, name)) return refuse.nameTaken(name);
  const twin = personOnLane(others, person);
  if (twin) return twin;
  if (others.length >= mostBowlers) return refuse.tooManyBowlers();
  const mate = others.find((other) => team && other.team && foldCase(other.team) === foldCase(team));
  return {
    name,
    member,
    person,
    nameLocked,
    counts,
    team: mate?.team ?? team,
    handicap: handicapFrom ? handicapFor(handicapFrom) : handicap,
    noTap,
    bumpers: input.bumpers,
    unnamed: input.unnamed,
  };
}
