import { z } from 'zod';
import { checkOf, command, type CommandIn } from '#contract/commands.ts';
import type { EventOf, Moment, Stamp } from '#contract/kind.ts';
import type { Refusal } from '#contract/refusal.ts';
import { anyId, fromServer, optional, personId } from '#contract/fields.ts';
import { storedFlag, storedId, storedTime } from '#contract/stored.ts';
import { storedClock } from '../match/rules/events.ts';
import { side, timeControl, variantName } from '../match/rules/set-up.ts';
import { sides, type Side } from '../match/rules/side.ts';
import { variantNames } from '../match/rules/variant.ts';
import { refuse } from './refusals.ts';

export const mostOpen = 200;
const mostOfOnePerson = 3;
export const openMs = 30 * 60_000;
/** So long an accepted challenge stays, for a challenger whose screen was asleep to find the match. */
const acceptedKeptMs = 10 * 60_000;

/** So long a challenger can still find out what became of a challenge that found no match. */
const endedKeptMs = 30 * 60_000;

const terms = z.object({
  id: storedId,
  by: storedId,
  variant: z.enum(variantNames),
  clock: storedClock.optional(),
  rated: storedFlag,
  /** The challenger's. */
  side: z.enum(sides).optional(),
  opponent: storedId.optional(),
  lapsesAt: storedTime,
});

/** These are stored for good. A field may be added, if it is optional, and none may change. */
export const events = {
  ChallengeMade: terms,
  /** `side` is the challenger's. `ends` has the two players' other challenges, which go with it. */
  ChallengeAccepted: z.object({
    id: storedId,
    by: storedId,
    side: z.enum(sides),
    match: storedId,
    ends: z.array(storedId).optional(),
  }),
  MatchMade: z.object({ id: storedId }),
  /** With `declined`, it was the opponent whom it named that ended it. */
  ChallengeCancelled: z.object({ id: storedId, declined: storedFlag }),
  ChallengeLapsed: z.object({ id: storedId }),
};

export type Event = EventOf<typeof events>;

export type ChallengeEnding = 'DECLINED' | 'LAPSED';

export interface Challenge extends Readonly<z.output<typeof terms>> {
  readonly accepted?: {
    readonly by: string;
    readonly side: Side;
    readonly match: string;
    readonly at: number;
  };
  /** Its match exists. */
  readonly made?: true;
  readonly ended?: { readonly how: ChallengeEnding; readonly at: number };
}

export interface State {
  /** The oldest first. */
  readonly challenges: readonly Challenge[];
  /** The latest that were declined or lapsed, each until its challenger makes or accepts another. */
  readonly ended: readonly Challenge[];
}

/** Who acts, and the ids that they had before any merge. */
const actor = { person: personId, formerIds: fromServer<readonly string[]>() };
const challengeId = anyId.toLowerCase().describe('The challenge.');

const ofMember = {
  needs: { people: ({ person }: { person?: string | undefined }) => [person] },
  names: ({ person }: { person?: string | null | undefined }) => [person],
  identity: (given: object) => ({ ...given, formerIds: undefined }),
};

export const commands = {
  challenge: command({
    about: 'With a personal link. A person may have three open, and each lapses after 30 minutes.',
    input: {
      ...actor,
      variant: variantName,
      clock: optional(timeControl),
      rated: z.boolean().prefault(false),
      side: optional(side).describe("The challenger's. Left out, it is drawn by lot."),
      opponent: optional(personId).describe('The one person who may accept it. Others are not shown it.'),
    },
    ...ofMember,
  }),
  accept: command({
    mutation: 'acceptChallenge',
    about:
      "With a personal link. Of several who accept at once, one gets the match, and the others STALE. Both players' other challenges end.",
    input: { ...actor, id: challengeId },
    ...ofMember,
  }),
  cancel: command({
    mutation: 'cancelChallenge',
    about: 'For its challenger, the opponent that it names, and the desk. False where it had gone already.',
    // The desk cancels as nobody.
    input: { ...actor, person: optional(personId), id: challengeId },
    ...ofMember,
  }),
};

type Given = CommandIn<typeof commands>;
export type Command =
  | Given
  | { readonly type: 'lapse'; readonly id: string }
  | { readonly type: 'matchMade'; readonly id: string };

export const check = checkOf(commands);

export const isOpen = ({ accepted, lapsesAt }: Challenge, now: number) => !accepted && now < lapsesAt;

const isActor = ({ person, formerIds }: Given, id: string | undefined) =>
  id !== undefined && (id === person || formerIds.includes(id));

type Decision = Event | null | Refusal;

export function decide({ challenges }: State, command: Command, moment: Moment): Decision {
  if (command.type === 'challenge')
    return make(
      challenges.filter((each) => isOpen(each, moment.at)),
      command,
      moment,
    );
  const { id } = command;
  const found = challenges.find((each) => each.id === id);
  switch (command.type) {
    case 'accept':
      return found ? accept(found, challenges, command, moment) : refuse.noChallenge(id);
    case 'cancel':
      if (!found) return null;
      if (command.person && !isActor(command, found.by) && !isActor(command, found.opponent))
        return refuse.othersChallenge();
      if (found.accepted) return refuse.challengeTaken();
      return { type: 'ChallengeCancelled', id, ...(isActor(command, found.opponent) && { declined: true }) };
    case 'lapse':
      return found && !found.accepted && !isOpen(found, moment.at) ? { type: 'ChallengeLapsed', id } : null;
    case 'matchMade':
      return found?.accepted && !found.made ? { type: 'MatchMade', id } : null;
  }
}

function make(
  open: readonly Challenge[],
  command: Extract<Command, { type: 'challenge' }>,
  { at, newId }: Moment,
): Decision {
  const { person: by, variant, clock, rated, opponent } = command;
  if (isActor(command, opponent)) return refuse.samePerson('opponent');
  if (open.filter((each) => isActor(command, each.by)).length >= mostOfOnePerson)
    return refuse.ownChallenges(mostOfOnePerson);
  if (open.length >= mostOpen) return refuse.lobbyFull(mostOpen);
  const wishes = { variant, clock, rated: rated || undefined, side: command.side, opponent };
  return { type: 'ChallengeMade', id: newId(), by, ...wishes, lapsesAt: at + openMs };
}

function accept(
  challenge: Challenge,
  all: readonly Challenge[],
  command: Extract<Command, { type: 'accept' }>,
  { at, newId }: Moment,
): Decision {
  const { id, by, opponent, accepted } = challenge;
  if (isActor(command, by)) return refuse.samePerson('id');
  if (opponent && !isActor(command, opponent)) return refuse.othersChallenge();
  if (accepted) return isActor(command, accepted.by) ? null : refuse.challengeTaken();
  if (!isOpen(challenge, at)) return refuse.noChallenge(id);
  const byLot = parseInt(newId().slice(-1), 16) % 2 === 0 ? 'BLACK' : 'WHITE';
  const ends = all
    .filter((each) => each !== challenge && !each.accepted && (each.by === by || isActor(command, each.by)))
    .map((each) => each.id);
  return {
    type: 'ChallengeAccepted',
    id,
    by: command.person,
    side: challenge.side ?? byLot,
    match: newId(),
    ...(ends.length > 0 && { ends }),
  };
}

export const evolve = (state: State, event: Event, { at }: Stamp): State => ({
  challenges: challengesAfter(state, event, at),
  ended: endedAfter(state, event, at),
});

function endedAfter({ challenges, ended }: State, event: Event, at: number): readonly Challenge[] {
  const found = challenges.find(({ id }) => id === event.id);
  const recent = ended.filter((each) => justEnded(each, at));
  if (event.type === 'ChallengeMade') return recent.filter(({ by }) => by !== event.by);
  if (event.type === 'ChallengeAccepted')
    return recent.filter(({ by }) => by !== event.by && by !== found?.by);
  const declined = event.type === 'ChallengeCancelled' && event.declined;
  const how = event.type === 'ChallengeLapsed' ? 'LAPSED' : declined && 'DECLINED';
  return found && how ? [...recent.slice(1 - mostOpen), { ...found, ended: { how, at } }] : recent;
}

function challengesAfter({ challenges }: State, event: Event, at: number): readonly Challenge[] {
  const change = (changes: Partial<Challenge>) =>
    challenges.map((each) => (each.id === event.id ? { ...each, ...changes } : each));
  switch (event.type) {
    case 'ChallengeMade': {
      const { type, ...challenge } = event;
      return [...challenges, challenge];
    }
    case 'ChallengeAccepted':
      return change({ accepted: { by: event.by, side: event.side, match: event.match, at } }).filter(
        ({ id }) => !event.ends?.includes(id),
      );
    case 'MatchMade': {
      const recent = challenges
        .filter(({ made, accepted }) => made && at < (accepted?.at ?? 0) + acceptedKeptMs)
        .slice(1 - mostOpen);
      return change({ made: true }).filter(
        (each) => !each.made || each.id === event.id || recent.includes(each),
      );
    }
    case 'ChallengeCancelled':
    case 'ChallengeLapsed':
      return challenges.filter(({ id }) => id !== event.id);
  }
}

export const justAccepted = ({ accepted, made }: Challenge, now: number) =>
  Boolean(made) && now < (accepted?.at ?? 0) + acceptedKeptMs;

export const justEnded = ({ ended }: Challenge, now: number) => now < (ended?.at ?? 0) + endedKeptMs;
