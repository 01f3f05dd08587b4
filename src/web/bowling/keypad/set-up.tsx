import { useRef, useState } from 'preact/hooks';
import type { Action } from '../../client/hooks.ts';
import { mutate } from '../../client/operations.ts';
import { OpenLaneDocument, type BowlerInput, type Scoring } from '../../generated/graphql.ts';
import { Choice, Form } from '../../ui/form.tsx';
import { BowlerForm } from './bowler-form.tsx';
import { k } from './words.ts';

/** Gathers the bowlers for a free lane, and opens it. */
export function SetUp({ alley, action }: { alley: string; action: Action }) {
  const [players, show] = useState<BowlerInput[]>([]);
  const latest = useRef(players);
  const setPlayers = (list: BowlerInput[]) => show((latest.current = list));
  const card = useRef<HTMLDivElement>(null);

  function start(scoring: Scoring): void {
    // A name that is typed and not yet added is meant to play too. With no name at all, the form asks for one.
    const form = card.current?.querySelector('form');
    if (players.length === 0 || form?.querySelector('input')?.value.trim()) {
      if (!form?.reportValidity()) return;
      form.requestSubmit();
    }
    void action.act(() => mutate(OpenLaneDocument, { alley, players: latest.current, scoring }));
  }

  return (
    <div class="card set-up" ref={card}>
      <h2>{k.who}</h2>
      <ol class="form">
        {players.map((player, index) => (
          <li key={index} class="form inline">
            <span class="clip">{`${index + 1}. ${player.name}`}</span>
            <button
              aria-label={k.remove(player.name)}
              onClick={() => setPlayers(players.filter((each) => each !== player))}
            >
              ×
            </button>
          </li>
        ))}
      </ol>
      <BowlerForm
        onSend={(player, _value, form) => {
          setPlayers([...players, player]);
          form.reset();
          form.querySelector('input')?.focus();
        }}
      >
        <button>{k.add}</button>
      </BowlerForm>
      <Form onSend={(value) => start(value('scoring') as Scoring)}>
        <Choice
          label={k.scoring}
          name="scoring"
          options={[
            ['TRADITIONAL', k.traditional],
            ['CURRENT_FRAME', k.currentFrame],
          ]}
        />
        <button class="primary">{k.start}</button>
      </Form>
    </div>
  );
}
