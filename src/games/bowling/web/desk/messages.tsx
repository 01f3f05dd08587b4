import { useState } from 'preact/hooks';
import { longestNote } from '../../lane/rules/limits.ts';
import { tidyName } from '#contract/names.ts';
import { mutate, placar, query } from '#web/browser/placar.ts';
import {
  AnnounceDocument,
  DeskMessagesDocument,
  WithdrawMessageDocument,
  type DeskMessageFragment,
} from '#web/generated/graphql.ts';
import { FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { Field, Toggles } from '#web/ui/form.tsx';
import { useShift } from './shift.ts';
import { timeOf } from './times.ts';
import { d } from '../words.ts';

const durations = ['30', '120', '600', '3600'] as const;

/** `announce` gives no id, so the message is found by what it says. */
async function withdrawLatest(text: string, lanes: readonly string[] | null): Promise<void> {
  const { messages } = (await query(DeskMessagesDocument, {})).desk;
  const sent = messages
    .filter((each) => each.text === tidyName(text, longestNote) && String(each.lanes) === String(lanes))
    .pop();
  if (sent) await mutate(WithdrawMessageDocument, { id: sent.id });
}

/** With no `lanes`, the message is for all. */
export function MessageDialog({ lanes = null, ...calling }: Calling & { lanes?: string[] | null }) {
  const [seconds, setSeconds] = useState<(typeof durations)[number]>('30');
  async function send(text: string): Promise<string> {
    await mutate(AnnounceDocument, { text, lanes, seconds: Number(seconds) });
    return text;
  }
  return (
    <FormDialog
      {...calling}
      title={lanes ? d.messageTo(d.lanes(lanes)) : d.messageAll}
      button={d.send}
      call={(value) => send(value('text'))}
      saved={(text) => ({ text: d.sent, undo: () => withdrawLatest(text, lanes) })}
    >
      <Field label={d.message} name="text" required pattern=".*\S.*" maxLength={longestNote} />
      <fieldset class="field">
        <legend>{d.showFor}</legend>
        <Toggles
          options={durations}
          chosen={seconds}
          textOf={(each) => (each === '30' ? d.seconds(30) : d.minutes(Number(each) / 60))}
          onChoose={setSeconds}
        />
      </fieldset>
    </FormDialog>
  );
}

/** The messages that the lanes' screens are showing. */
export function Messages() {
  const { desk, now, works, action } = useShift();
  const shown = desk.messages.filter(({ until }) => Date.parse(until) > now);
  if (shown.length === 0) return null;
  function withdraw({ id, text, lanes, until }: DeskMessageFragment): void {
    const secondsLeft = () => Math.max(1, Math.floor((Date.parse(until) - placar.now()) / 1000));
    void action.save(() => mutate(WithdrawMessageDocument, { id }), {
      text: d.withdrawn,
      undo: () => mutate(AnnounceDocument, { text, lanes, seconds: secondsLeft() }),
    });
  }
  return (
    <section class="card messages">
      <h2>{d.messages}</h2>
      <ul class="entries">
        {shown.map((message) => (
          <li key={message.id}>
            <p>
              <strong>{message.text}</strong>
              <small>
                {d.shownOn(message.lanes ? d.lanes(message.lanes) : d.allLanes, timeOf(message.until))}
              </small>
            </p>
            {works && (
              <button aria-label={`${d.withdraw}: ${message.text}`} onClick={() => withdraw(message)}>
                {d.withdraw}
              </button>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
