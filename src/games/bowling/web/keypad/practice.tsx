import { useState } from 'preact/hooks';
import { longestPractice } from '../../lane/rules/limits.ts';
import { CallDialog } from '#web/ui/form-dialog.tsx';
import { Field, Form } from '#web/ui/form.tsx';
import { Countdown, minutesIn, usePractice } from '../practice.tsx';
import { closeAfter, type Desk } from './desk.ts';
import { common } from '#web/words.ts';
import { k, t } from '../words.ts';

const [usualMinutes, moreMinutes] = [10, 5];

interface Props {
  readonly seconds: number;
  /** Whether the caller may end and extend it. */
  readonly mends: boolean;
  readonly onEnd: () => unknown;
  readonly onExtend: () => void;
}

/** Stands in for the pad while no ball scores. */
export function PracticePad({ seconds, mends, onEnd, onExtend }: Props) {
  return (
    <div class="card pad practice">
      <h2>{t.practice}</h2>
      <Countdown seconds={seconds} />
      <p class="muted">{t.practiceHint}</p>
      {mends && (
        <div class="buttons">
          <button onClick={onExtend}>{k.morePractice}</button>
          <button class="primary" onClick={onEnd}>
            {k.endPractice}
          </button>
        </div>
      )}
    </div>
  );
}

export function PracticeDialog(desk: Desk) {
  const seconds = usePractice(desk.board.meeting);
  const [minutes] = useState(seconds > 0 ? minutesIn(seconds + 60 * moreMinutes) : usualMinutes);
  return (
    <CallDialog title={t.practice} {...desk}>
      <Form onSend={(value) => closeAfter(desk, desk.calls.practise(Number(value('minutes'))))}>
        <Field
          label={k.minutes}
          name="minutes"
          type="number"
          min={1}
          max={longestPractice}
          required
          defaultValue={String(minutes)}
        />
        <button class="primary">{seconds > 0 ? common.save : k.startPractice}</button>
      </Form>
    </CallDialog>
  );
}
