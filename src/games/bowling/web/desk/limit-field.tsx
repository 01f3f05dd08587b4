import { useState } from 'preact/hooks';
import { longestSeries, mostMinutes } from '../../lane/rules/limits.ts';
import type { PlayLimitInput } from '#web/generated/graphql.ts';
import { Field, Toggles } from '#web/ui/form.tsx';
import { d } from '../words.ts';

export type Limit = PlayLimitInput | null;

export const limitText = (limit: Limit) =>
  limit?.games ? d.games(limit.games) : limit?.minutes ? d.minutes(Math.ceil(limit.minutes)) : d.noLimit;

const usual: readonly Limit[] = [
  ...[30, 60, 90, 120].map((minutes) => ({ minutes })),
  ...[1, 2, 3].map((games) => ({ games })),
  null,
];

interface Props {
  /** What it shows until the user chooses or types a limit. */
  readonly initial: Limit;
  readonly onChange: (limit: Limit) => void;
}

/** The usual limits are one tap each, and any other is typed. */
export function LimitField({ initial, onChange }: Props) {
  const texts = usual.map(limitText);
  const untouched = {
    chosen: texts.find((text) => text === limitText(initial)) ?? d.otherLimit,
    typed: {
      minutes: initial?.minutes ? String(Math.ceil(initial.minutes)) : '',
      games: initial?.games ? String(initial.games) : '',
    },
  };
  const [edited, edit] = useState<typeof untouched>();
  const { chosen, typed } = edited ?? untouched;
  const limitOf = ({ minutes, games }: typeof typed) =>
    games ? { games: Number(games) } : { minutes: Number(minutes) };
  const type = (next: typeof typed) => {
    edit({ chosen, typed: next });
    onChange(limitOf(next));
  };
  return (
    <fieldset class="field limits">
      <legend>{d.limit}</legend>
      <Toggles
        options={[...texts, d.otherLimit]}
        chosen={chosen}
        onChoose={(text) => {
          edit({ chosen: text, typed });
          onChange(text === d.otherLimit ? limitOf(typed) : (usual[texts.indexOf(text)] ?? null));
        }}
      />
      {chosen === d.otherLimit && (
        <div class="fields">
          <Field
            label={d.minutesField}
            type="number"
            min={1}
            max={mostMinutes}
            required={!typed.games}
            value={typed.minutes}
            onInput={({ currentTarget }) => type({ minutes: currentTarget.value, games: '' })}
          />
          <Field
            label={d.orGames}
            type="number"
            min={1}
            max={longestSeries}
            value={typed.games}
            onInput={({ currentTarget }) => type({ minutes: '', games: currentTarget.value })}
          />
        </div>
      )}
    </fieldset>
  );
}
