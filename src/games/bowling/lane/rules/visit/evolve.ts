import type { Stamp } from '#contract/kind.ts';
import type { Event } from '../events.ts';
import type { Bowler, Lane, Party } from '../lane.ts';
import { isComplete } from '../scoring/frame.ts';
import { onSheets, tallyOf } from './figures.ts';
import type { Tally, Visit } from './visit.ts';

const begun = { gone: { bowlers: 0, frames: 0, games: 0 }, gameStarts: [0], reopened: 0, minutes: 0 };

const hasBowled = ({ id, sheet, previous }: Bowler, { unfinished }: Visit) =>
  sheet.length > 0 || previous.some(Boolean) || (unfinished?.includes(id) ?? false);

/** For a game that starts. It keeps the last game's too, since the party can go back there. */
function unfinishedIn(party: Party, was: Party, visit: Visit): string[] {
  const earlier = was.bowlers.filter(({ id }) => visit.unfinished?.includes(id));
  const now = party.bowlers.filter(
    (bowler) =>
      !bowler.previous.some(Boolean) &&
      was.bowlers.some((each) => each.name === bowler.name && hasBowled(each, visit)),
  );
  return [...earlier, ...now].map(({ id }) => id);
}

/** What `these` have that `those` lack. Someone who never bowled is not counted, since that name was a slip. */
function missing(these: readonly Bowler[], those: readonly Bowler[], visit: Visit): Tally {
  const sheets = these.filter(({ id }) => !those.some((other) => other.id === id));
  const bowlers = sheets.filter(
    (bowler) => !those.some((other) => other.name === bowler.name) && hasBowled(bowler, visit),
  );
  return { bowlers: bowlers.length, ...onSheets(sheets) };
}

/** Whether an event lets a ball be bowled again. Balls that change sheets can, where a strike becomes a spare. */
export function reopens({ scoring, frames }: Party, event: Event): boolean {
  if (event.type !== 'FrameCorrected') return event.type === 'RollUndone' || event.type === 'BallsReassigned';
  const { frame, was, balls } = event;
  return (
    !isComplete(balls, frame, scoring, frames) &&
    (balls.length < was.length || isComplete(was, frame, scoring, frames))
  );
}

function withinVisit(visit: Visit, was: Party, party: Party, event: Event): Visit {
  const left = missing(was.bowlers, party.bowlers, visit);
  // A ball that starts a game is on a new sheet, and has not come back from anywhere.
  const back = event.type === 'BallRolled' ? begun.gone : missing(party.bowlers, was.bowlers, visit);
  const now = (name: keyof Tally) => Math.max(0, visit.gone[name] + left[name] - back[name]);
  const gone = { bowlers: now('bowlers'), frames: now('frames'), games: now('games') };
  const next = { ...visit, gone, reopened: visit.reopened + (reopens(was, event) ? 1 : 0) };
  if (event.type === 'NextGameUndone')
    return { ...next, gameStarts: visit.gameStarts.slice(0, -1), lastFrame: event.lastFrame };
  return party.gameNumber > was.gameNumber
    ? { ...next, gameStarts: [...visit.gameStarts, gone.frames], unfinished: unfinishedIn(party, was, visit) }
    : next;
}

/** `lane` is as it was before the event, and `party` as it is after. */
export function visitAfter(lane: Lane, party: Party | null, event: Event, { at }: Stamp): Visit | undefined {
  const { visit, wayBack } = lane;
  if (!party) return undefined;
  if (visit && lane.party?.id === party.id)
    return event.type === 'BallRolled' && !event.starts
      ? visit
      : withinVisit(visit, lane.party, party, event);
  if (event.type === 'PartyRestored' && wayBack?.step === 'clearLane' && wayBack.visit)
    return { ...wayBack.visit, resumed: wayBack.announced };
  if (event.type === 'LaneOpened')
    return { ...begun, arrivedAt: at, label: event.label, booking: event.booking, limit: event.limit };
  if (event.type !== 'PartyArrived') return { ...begun, arrivedAt: at };
  const firstLanes = event.visit?.firstLanes ?? event.left ?? [event.from];
  const moved = { ...(event.visit ?? begun), firstLanes, arrivedAt: at };
  return { ...moved, brought: tallyOf({ party, visit: moved }) };
}
