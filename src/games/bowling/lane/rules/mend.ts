import { Refusal } from '#contract/refusal.ts';
import type { CommandOf } from './commands.ts';
import type { Event } from './events.ts';
import { refuse } from './refusals.ts';
import { isComplete, type Ball, type Format } from './scoring/frame.ts';
import { bowlerNamed, type Bowler, type Party } from './lane.ts';
import { onSheet, whose } from './roll.ts';
import { nextFrame, withBall, withoutLastBall, type Sheet } from './scoring/sheet.ts';
import { judge } from './throw.ts';

export function correctFrame(
  bowler: Bowler,
  format: Format,
  { frame: number, balls: throws }: CommandOf<'correctFrame'>,
): Event | null | Refusal {
  const { name, sheet } = bowler;
  const at = { name, frame: number };
  const was = sheet[number - 1];
  if (!was) return refuse.notBegun(at);

  const balls: Ball[] = [];
  const isWhole = () => isComplete(balls, number, format.scoring, format.frames);
  for (const each of throws) {
    if (isWhole()) return refuse.tooManyBalls(at, balls.length + 1);
    // A change of no-tap or bumpers affects later balls only, so the frame keeps what it was bowled with.
    const { noTap, bumpers } = was[balls.length] ?? was.at(-1) ?? {};
    const ball = judge(each, { name, noTap, bumpers, number, frame: balls });
    if (ball instanceof Refusal) return ball;
    balls.push(ball);
  }
  if (balls.length === 0 || (number < sheet.length && !isWhole())) return refuse.tooFewBalls(at);
  if (JSON.stringify(balls) === JSON.stringify(was)) return null;
  return {
    type: 'FrameCorrected',
    ...onSheet(bowler, sheet.with(number - 1, balls), format),
    frame: number,
    was,
    balls,
  };
}

export function undoRoll(bowler: Bowler): Event | Refusal {
  const { name, sheet } = bowler;
  const ball = sheet.at(-1)?.at(-1);
  return ball
    ? { type: 'RollUndone', ...whose(bowler), frame: sheet.length, ball }
    : refuse.noBall(name, 0, 1);
}

export function reassignBalls(
  party: Party,
  command: CommandOf<'reassignBalls'>,
  lastFrame: number,
): Event | Refusal {
  const { bowlers } = party;
  const from = bowlerNamed(bowlers, command.from);
  const to = bowlerNamed(bowlers, command.to);
  if (!from || !to) return refuse.noBowler(from ? command.to : command.from);
  if (from === to) return refuse.sameBowler(from.name);
  const thrown = from.sheet.flat();
  if (thrown.length < command.balls) return refuse.noBall(from.name, thrown.length, command.balls);

  let giving = from.sheet;
  let taking: Sheet | Refusal = to.sheet;
  for (const ball of thrown.slice(-command.balls)) {
    giving = withoutLastBall(giving);
    taking = withThrownBall(taking, ball, to, party);
    if (taking instanceof Refusal) return taking;
  }
  if (taking.length > lastFrame) return refuse.timeUp();
  return {
    type: 'BallsReassigned',
    balls: command.balls,
    from: { ...onSheet(from, giving, party), sheet: giving },
    to: { ...onSheet(to, taking, party), sheet: taking },
  };
}

/** The ball keeps its count. It keeps its leave too, unless that cannot be so at the rack that it now meets. */
function withThrownBall(
  sheet: Sheet,
  thrown: Ball,
  { name, noTap, bumpers }: Bowler,
  { scoring, frames }: Format,
): Sheet | Refusal {
  const next = nextFrame(sheet, scoring, frames);
  if (!next) return refuse.sheetFull(name, sheet.length);
  const count = { pins: thrown.fell ?? thrown.pins, foul: thrown.foul };
  const turn = { name, noTap, bumpers, ...next };
  const whole = judge({ ...count, standing: thrown.standing }, turn);
  const ball = whole instanceof Refusal ? judge(count, turn) : whole;
  return ball instanceof Refusal ? ball : withBall(sheet, next.number, ball);
}
