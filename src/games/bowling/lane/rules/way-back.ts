import type { Moment, Stamp } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import type { CommandOf } from './commands.ts';
import { entriesOf } from './entries.ts';
import type { Change, Event } from './events.ts';
import {
  bowlerNamed,
  isOutOfOrder,
  type Bowler,
  type Lane,
  type Party,
  type Play,
  type WayBack,
} from './lane.ts';
import { restorableMinutes } from './limits.ts';
import { slotsUnder } from './pair/line-up.ts';
import { withSlots } from './pair/slots.ts';
import { refuse } from './refusals.ts';
import { profileAmong } from './roster.ts';
import { furthestFrame, lastFrameOf } from './visit/limit.ts';

// Three steps take sheets off a lane: the next game, a removal and the clearing. The latest of them can be taken back.

const has = (party: Party | null, sheet: string) => party?.bowlers.some(({ id }) => id === sheet) ?? false;

/** `lane` is as it was before the event. */
export function wayBackAfter(lane: Lane, event: Change, { at }: Stamp): WayBack | undefined {
  const { party, visit, wayBack, clearedAt, changedHandsAt } = lane;
  switch (event.type) {
    case 'BallRolled':
      if (!party) return undefined;
      return event.starts ? { step: 'nextGame', party } : wayBack;
    case 'GameStarted':
      return party ? { step: 'nextGame', party } : undefined;
    case 'BowlerRemoved':
      return party ? { step: 'removeBowler', party, bowler: event.bowler } : undefined;
    case 'LaneCleared':
      return party && !party.pair
        ? { step: 'clearLane', party, visit, at, announced: event.announced, clearedAt, changedHandsAt }
        : undefined;
    // What comes back must not undo a later change, of the bowlers or of a game in the history.
    case 'BowlerAdded':
    case 'BowlerUpdated':
      return wayBack?.step === 'nextGame' ? undefined : wayBack;
    case 'GameVoided':
    case 'GameUnvoided':
    case 'GameGiven':
    case 'GameDisowned': {
      const { id } = event.game.bowler;
      return wayBack && has(wayBack.party, id) && !has(party, id) ? undefined : wayBack;
    }
    case 'FrameCorrected':
    case 'RollUndone':
    case 'BallsReassigned':
    case 'BowlerSkipped':
    case 'MeetingUpdated':
    case 'PracticeStarted':
    case 'PracticeEnded':
      return wayBack;
    case 'NextGameUndone':
    case 'BowlerRestored':
    case 'PartyRestored':
    case 'LaneOpened':
    case 'PartyLeft':
    case 'PartyArrived':
    case 'MeetingSeated':
    case 'LaneJoined':
    case 'LaneReleased':
      return undefined;
  }
}

/** The party as its last game left it, while it can go back there. */
export function gameBefore(party: Party, wayBack: WayBack | undefined): Party | Refusal {
  if (wayBack?.step !== 'nextGame') return refuse.noGameBefore();
  const thrower = party.bowlers.find(({ sheet }) => sheet.length > 0);
  return thrower ? refuse.gameBegun(party.gameNumber, thrower.name) : wayBack.party;
}

export function undoNextGame(play: Play, { wayBack }: Lane, { at, newId }: Moment): Event | Refusal {
  const { party } = play;
  const was = gameBefore(party, wayBack);
  if (was instanceof Refusal) return was;
  const lastFrame = lastFrameOf(play, at) === undefined ? undefined : furthestFrame(was);
  if (!was.pair || !party.pair) return { type: 'NextGameUndone', party: was, lastFrame };
  // What the league has said meanwhile still holds.
  const { card, revision } = party.pair;
  const slots = slotsUnder(was, was.pair, card, newId);
  return { type: 'NextGameUndone', party: withSlots(was, { ...was.pair, revision }, slots, card) };
}

export const removedBowler = (wayBack: WayBack | undefined): Bowler | undefined =>
  wayBack?.step === 'removeBowler'
    ? wayBack.party.bowlers.find(({ id }) => id === wayBack.bowler)
    : undefined;

/** The bowler gets their place in the order again, and their balls theirs among those that were entered. */
export function restoreBowler(
  party: Party,
  { wayBack }: Lane,
  { name }: CommandOf<'restoreBowler'>,
): Event | Refusal {
  const removed = removedBowler(wayBack);
  if (!wayBack || !removed || !bowlerNamed([removed], name)) return refuse.notRemoved(name);
  const profile = profileAmong(party.bowlers, removed);
  if (profile instanceof Refusal) return profile;
  const was = wayBack.party;
  const bowlers = party.bowlers.toSpliced(was.bowlers.indexOf(removed), 0, {
    ...removed,
    team: profile.team,
  });
  const entries = entriesOf(was).reduce(
    (all, entry, index) => (entry.bowler === removed.id ? all.toSpliced(index, 0, entry) : all),
    entriesOf(party),
  );
  return {
    type: 'BowlerRestored',
    bowler: removed.id,
    party: { ...party, bowlers, entries, kept: was.kept },
  };
}

/** The party that was cleared from a free lane, while it can be brought back. Those who come later have no use for it. */
export function clearedParty(lane: Lane, now: number): Party | undefined {
  const { wayBack } = lane;
  return wayBack?.step === 'clearLane' && !isOutOfOrder(lane) && now - wayBack.at < restorableMinutes * 60_000
    ? wayBack.party
    : undefined;
}

export function restoreParty(
  lane: Lane,
  { scoreboard }: CommandOf<'restoreParty'>,
  { at }: Moment,
): Event | Refusal {
  if (lane.party) return refuse.laneInUse(lane.alley);
  if (isOutOfOrder(lane)) return refuse.outOfOrder(lane.alley);
  const party = clearedParty(lane, at);
  return party?.id === scoreboard ? { type: 'PartyRestored', party } : refuse.notCleared();
}
