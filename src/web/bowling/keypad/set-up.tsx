import { useState } from 'preact/hooks';
import type { Action } from '../../client/hooks.ts';
import { mutate } from '../../client/operations.ts';
import { OpenLaneDocument, type BowlerInput, type Scoring } from '../../generated/graphql.ts';
import { Choice, Form } from '../../ui/form.tsx';
import { BowlerForm } from './bowler-form.tsx';
import { k } from './words.ts';

/** Gathers the bowlers for a free lane, and opens it. */
export function SetUp({ alley, action }: { alley: string; action: Action }) {
  const [players, setPlayers] = useState<BowlerInput[]>([]);
  return (
    <div class="card set-up">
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
      <Form
        onSend={(value) =>
          action.act(() => mutate(OpenLaneDocument, { alley, players, scoring: value('scoring') as Scoring }))
        }
      >
        <Choice
          label={k.scoring}
          name="scoring"
          options={[
            ['TRADITIONAL', k.traditional],
            ['CURRENT_FRAME', k.currentFrame],
          ]}
        />
        <button class="primary" disabled={players.length === 0}>
          {k.start}
        </button>
      </Form>
    </div>
  );
}
