import type { Moment } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import type { CommandOf } from './commands.ts';
import type { Event, OnSheet, Whose } from './events.ts';
import { refuse } from './refusals.ts';
import { usualFormat, type Format } from './scoring/frame.ts';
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
export function onSheet(bowler: Named, sheet: Sheet, { scoring, frames }: Format): OnSheet {
  return nextFrame(sheet, scoring, frames)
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
  const format = party ?? usualFormat;
  const stale = staleBall(known, format, command);
  if (stale) return stale;
  if (party && !known) {
    if (!party.walkIn) return refuse.noBowler(name);
    if (party.bowlers.length === mostBowlers) return refuse.tooManyBowlers();
  }
  const opens = party ? undefined : ({ party: partyId(newId()), alley, announced: true } as const);
  return ballFor(known ?? { id: newId(), name, sheet: [] }, format, command, opens);
}

type BallRolled = Extract<Event, { type: 'BallRolled' }>;

/** Null where the bowler has finished. */
export function ballFor(
  bowler: Named & Pick<Bowler, 'sheet' | 'noTap' | 'bumpers'>,
  format: Format,
  thrown: Throw,
  opens?: BallRolled['opens'],
): BallRolled | null | Refusal {
  const { name, sheet, noTap, bumpers } = bowler;
  const next = nextFrame(sheet, format.scoring, format.frames);
  if (!next) return null;
  const ball = judge(thrown, { name, noTap, bumpers, ...next });
  if (ball instanceof Refusal) return ball;
  return {
    type: 'BallRolled',
    ...(opens && { opens }),
    ...onSheet(bowler, withBall(sheet, next.number, ball), format),
    frame: next.number,
    ball,
  };
}
