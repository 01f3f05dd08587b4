import { Field, Form } from '#web/ui/form.tsx';
import { common } from '#web/words.ts';
import { addBot, removeSitter, seatPlayer } from './calls.ts';
import type { Change, Inspection } from './inspected.ts';
import { w } from './words.ts';

interface Props {
  readonly game: string;
  readonly shown: Inspection;
  readonly hasBot: boolean;
  /** Seats change hands, so Remove beside an earlier sitter could take out another. */
  readonly isNewest: boolean;
  readonly change: Change;
}

export function Sitters({ game, shown: { id, status, sitters }, hasBot, isNewest, change }: Props) {
  const isOver = status === 'OVER' || status === 'ABANDONED';
  return (
    <section class="card">
      <h2>{[w.table, status && w.statuses[status]].join(' · ')}</h2>
      {sitters.length === 0 && <p class="muted">{w.nobodySits}</p>}
      <ul class="rows with-buttons">
        {sitters.map(({ seat, name, bot, left }) => (
          <li key={seat}>
            <p class="wrap">
              <b>{seat}</b> <bdi>{name}</bdi>{' '}
              <small class="muted">{[left && w.left, bot && w.bot].filter(Boolean).join(', ')}</small>
            </p>
            {isNewest && !left && !isOver && (
              <button
                aria-label={w.removeSitter(name)}
                onClick={() => change(() => removeSitter(game, id, seat))}
              >
                {common.remove}
              </button>
            )}
          </li>
        ))}
      </ul>
      {isNewest && status === 'OPEN' && (
        <>
          <Form
            class="inline"
            onSend={(value) =>
              change(() => seatPlayer(game, id, value('name') || w.testName(sitters.length + 1)))
            }
          >
            <Field label={w.testPlayer} name="name" placeholder={w.testName(sitters.length + 1)} />
            <button>{w.seatPlayer}</button>
          </Form>
          {hasBot && <button onClick={() => change(() => addBot(game, id))}>{w.addBot}</button>}
        </>
      )}
    </section>
  );
}
