import type { Moment } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import type { CommandOf } from './commands.ts';
import type { Event, OnSheet, Whose } from './events.ts';
import { refuse } from './refusals.ts';
import type { Scoring } from './scoring/frame.ts';
import { staleBall } from './guards.ts';
import type { Throw } from './inputs.ts';
import { bowlerNamed, partyId, type Bowler, type Party } from './lane.ts';
import { mostBowlers } from './limits.ts';
import { nextFrame, withBall, type Sheet } from './scoring/sheet.ts';
import { judge } from './throw.ts';

type Named = Pick<Bowler, 'id' | 'name' | 'person'>;

/** Names a bowler's sheet in an event. With the person beside each name, an erasure can tell namesakes apart. */
export function whose({ id, name, person }: Named): Whose {
  return person === undefined ? { bowler: id, name } : { bowler: id, name, person };
}

/** As `whose`, in an event that leaves the sheet as `sheet`. */
export function onSheet(bowler: Named, sheet: Sheet, scoring: Scoring): OnSheet {
  return nextFrame(sheet, scoring)
    ? whose(bowler)
    : Object.assign(whose(bowler), { finished: true } as const);
}

export function roll(
  party: Party | null,
  command: CommandOf<'roll'>,
  { newId }: Moment,
): Event | null | Refusal {
  const { alley, name } = command;
  const known = bowlerNamed(party?.bowlers ?? [], name);
  const scoring = party?.scoring ?? 'TRADITIONAL';
  const stale = staleBall(known, scoring, command);
  if (stale) return stale;
  if (party && !known) {
    if (!party.walkIn) return refuse.noBowler(name);
    if (party.bowlers.length === mostBowlers) return refuse.tooManyBowlers();
  }
  const opens = party ? undefined : { party: partyId(newId()), alley };
  return ballFor(known ?? { id: newId(), name, sheet: [] }, scoring, command, opens);
}

type BallRolled = Extract<Event, { type: 'BallRolled' }>;

/** Null where the bowler has finished. */
export function ballFor(
  bowler: Named & Pick<Bowler, 'sheet' | 'noTap'>,
  scoring: Scoring,
  thrown: Throw,
  opens?: BallRolled['opens'],
): BallRolled | null | Refusal {
  const { name, sheet, noTap } = bowler;
  const next = nextFrame(sheet, scoring);
  if (!next) return null;
  const ball = judge(thrown, { name, noTap, ...next });
  if (ball instanceof Refusal) return ball;
  return {
    type: 'BallRolled',
    ...(opens && { opens }),
    ...onSheet(bowler, withBall(sheet, next.number, ball), scoring),
    frame: next.number,
    ball,
  };
}
