import { useMemo, useState } from 'preact/hooks';
import { firstAtRack, isComplete, marks, type Ball } from '../../lane/rules/scoring/frame.ts';
import { isSecondTap } from '#web/browser/double-tap.ts';
import type { Action } from '#web/browser/hooks.ts';
import { ownRefusal } from '#web/browser/placar.ts';
import type { SheetFragment } from '#web/generated/graphql.ts';
import { CallDialog } from '#web/ui/form-dialog.tsx';
import { Choice, Field, Form } from '#web/ui/form.tsx';
import { BallPad, type Entered } from './ball-pad.tsx';
import { closeAfter, type ForBowler } from './desk.ts';
import { takesBack } from './rights.ts';
import { common } from '#web/words.ts';
import { ballText, k } from '../words.ts';

/** A dialog covers the sheets, so it works on them as they were when it opened, or when it was last told that they had changed. */
function useSeen<T>(value: T, { refusal }: Action): T {
  return useMemo(() => value, [refusal?.code === 'STALE' && refusal]);
}

const ballsIn = ({ frames }: SheetFragment, frame: number) => {
  const { balls, deliveries } = frames[frame - 1] ?? {};
  return JSON.stringify([balls, deliveries]);
};

export function CorrectFrame(desk: ForBowler & { readonly frame: number }) {
  const { board, bowler, frame, calls, action } = desk;
  const seen = useSeen(bowler, action);
  const { marks: was = [], deliveries = [] } = seen.frames[frame - 1] ?? {};
  // Balls in other frames do not stand in a correction's way.
  const corrected = ballsIn(bowler, frame) === ballsIn(seen, frame) ? bowler : seen;
  const [entered, setEntered] = useState<Entered[]>([]);
  const balls = entered.reduce<Ball[]>((before, { pins, standing, foul }) => {
    const { noTap } = deliveries[before.length] ?? deliveries[deliveries.length - 1] ?? {};
    const strike = !firstAtRack(before) && pins >= (noTap ?? Infinity);
    return [...before, { pins: strike ? 10 : pins, standing, ...(foul && { foul }) }];
  }, []);
  const complete = isComplete(balls, frame, board.scoring, board.frames);
  const latest = frame === seen.frames.length;
  const undoes = latest && takesBack(desk.server, board);
  // Saving a frame unfinished takes a ball back, unless it was unfinished and loses none.
  const keepsBalls = seen.nextBall?.frame === frame && balls.length >= was.length;
  const mayStayOpen = balls.length > 0 && (undoes || keepsBalls);
  function enter(ball: Entered): void {
    if (isSecondTap()) {
      action.refuse(ownRefusal(common.doubleTap));
      return;
    }
    action.dismiss();
    setEntered([...entered, ball]);
  }
  return (
    <CallDialog title={k.correct(bowler.name, frame)} {...desk}>
      <p class="muted">{k.correctHint}</p>
      <p class="correction" role="status">
        <s>{was.join(' ')}</s> → {marks(balls).join(' ') || '…'}
      </p>
      {!complete && (
        <BallPad turn={String(balls.length)} frame={balls} diagram={desk.diagram} onBall={enter} />
      )}
      <div class="buttons">
        {undoes && entered.length === 0 ? (
          <button onClick={() => void closeAfter(desk, calls.undo(seen))}>{k.takeBack}</button>
        ) : (
          <button disabled={entered.length === 0} onClick={() => setEntered([])}>
            {k.again}
          </button>
        )}
        <button
          class="primary"
          disabled={!complete && !mayStayOpen}
          onClick={() => void closeAfter(desk, calls.correct(corrected, frame, entered))}
        >
          {common.save}
        </button>
      </div>
    </CallDialog>
  );
}

/** A bowler's last balls, oldest first. */
const lastBalls = ({ frames }: SheetFragment, count: number) =>
  frames.flatMap(({ marks }, index) => marks.map((mark) => ({ mark, frame: index + 1 }))).slice(-count);

export function WrongBowler(desk: ForBowler) {
  const { board, bowler, calls, action } = desk;
  const sheets = useSeen(board.players, action);
  const [given, give] = useState({ from: bowler.id, to: '', balls: 1 });
  const throwers = sheets.filter(({ frames }) => frames.length > 0);
  const from = throwers.find(({ id }) => id === given.from) ?? throwers[0];
  const place = sheets.findIndex((each) => each === from);
  const others = sheets.filter((each) => each !== from);
  const after = [...others.slice(place), ...others].find(({ finished }) => !finished) ?? others[0];
  const to = others.find(({ id }) => id === given.to) ?? after;
  const named = (all: readonly SheetFragment[]) => all.map(({ id, name }) => [id, name] as const);
  if (!from || !to)
    return (
      <CallDialog title={k.wrongBowler} {...desk}>
        <p>{k.nothingToMove}</p>
      </CallDialog>
    );
  return (
    <CallDialog title={k.wrongBowler} {...desk}>
      <Form onSend={() => closeAfter(desk, calls.reassign(from, to, given.balls))}>
        <Choice
          label={k.from}
          name="from"
          options={named(throwers)}
          initial={from.id}
          onChange={(id) => give({ ...given, from: id })}
        />
        <Choice
          key={from.id}
          label={k.to}
          name="to"
          options={named(others)}
          initial={to.id}
          onChange={(id) => give({ ...given, to: id })}
        />
        <Field
          label={k.balls}
          name="balls"
          type="number"
          min={1}
          max={lastBalls(from, Infinity).length}
          required
          defaultValue="1"
          onInput={({ currentTarget }) => give({ ...given, balls: Math.max(1, Number(currentTarget.value)) })}
        />
        <p class="moving wrap" role="status">
          <strong>{lastBalls(from, given.balls).map(ballText).join(', ')}</strong>{' '}
          {to.nextBall ? k.goesTo(from.name, to.name, to.nextBall.frame) : k.done(to.name)}
        </p>
        <button class="primary">{k.give}</button>
      </Form>
    </CallDialog>
  );
}
