import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import {
  mostGames,
  mostPoints,
  mostPositions,
  mostWeeks,
  perfectGame,
} from '../../../league/rules/limits.ts';
import { longestPractice } from '../../../lane/rules/limits.ts';
import { Choice, Field } from '#web/ui/form.tsx';
import { r, settings } from '../../words.ts';
import type { Values } from './settings.ts';

type Name = keyof typeof settings;

interface Limits {
  readonly required?: boolean;
  readonly pattern?: string;
  readonly placeholder?: string;
  /** With it, the setting is a number. */
  readonly max?: number;
  readonly min?: number;
  readonly step?: number;
}

export function Setting({ name, initial, ...input }: { name: Name; initial: Values } & Limits) {
  const [[label = '', hint], id] = [settings[name], useId()];
  return (
    <div class="setting">
      <Field
        label={label}
        name={name}
        defaultValue={initial[name]}
        aria-describedby={id}
        {...(input.max === undefined ? { type: 'text' } : { type: 'number' })}
        {...input}
      />
      <small id={id} class="muted">
        {hint}
      </small>
    </div>
  );
}

interface Props {
  readonly initial: Values;
  readonly disabled?: boolean;
  /** The settings that only a new league has. */
  readonly children?: ComponentChildren;
}

/** A league's rules, each with a line that explains it. */
export function SettingFields({ initial, disabled, children }: Props) {
  const [method, setMethod] = useState(initial.method);
  const methodSetting = useRef<HTMLDivElement>(null);
  // Until the user chooses one, the method on show is the one that is stored.
  useLayoutEffect(() => setMethod(methodSetting.current?.querySelector('select')?.value), [initial.method]);
  const text = (name: Name, required = false) => <Setting {...{ name, initial, required }} />;
  const number = (name: Name, min: number, max: number, more: Limits = {}) => (
    <Setting required {...more} {...{ name, initial, min, max }} />
  );
  const group = (title: string, ...fields: ComponentChildren[]) => (
    <fieldset class="card" disabled={disabled} aria-label={title}>
      <h2>{title}</h2>
      <div class="columns narrow">{fields}</div>
    </fieldset>
  );
  const [methodLabel = '', methodHint] = settings.method;
  const [absenteeLabel = '', absenteeHint] = settings.absenteeCanWin;
  const hasHandicap = method !== 'NONE';
  return (
    <>
      {group(
        r.season,
        text('name', true),
        children,
        number('teamSize', 1, mostPositions),
        number('games', 1, mostGames),
        number('weeks', 1, mostWeeks),
        text('lanes'),
        number('practiceMinutes', 0, longestPractice),
        text('positionRounds'),
        text('segmentStarts'),
      )}
      {group(
        r.averages,
        <div class="setting" ref={methodSetting}>
          <Choice
            label={methodLabel}
            name="method"
            options={Object.entries(r.methods)}
            initial={initial.method}
            onChange={setMethod}
          />
          <small class="muted">{methodHint}</small>
        </div>,
        hasHandicap && number('base', 0, perfectGame),
        hasHandicap && number('percent', 0, 100),
        hasHandicap && number('least', -perfectGame, perfectGame),
        hasHandicap && number('most', 0, perfectGame, { required: false }),
        number('enteringGames', 0, mostGames * mostWeeks),
      )}
      {group(
        r.absences,
        number('absentPenalty', 0, perfectGame),
        number('vacancyScore', 0, perfectGame),
        number('legalLineUp', 1, mostPositions, { required: false }),
        number('earningMargin', 0, perfectGame),
        <div class="setting">
          <Choice
            label={absenteeLabel}
            name="absenteeCanWin"
            options={Object.entries(r.absentees)}
            initial={initial.absenteeCanWin}
          />
          <small class="muted">{absenteeHint}</small>
        </div>,
      )}
      {group(
        r.points,
        ...(['teamGame', 'teamSeries', 'bowlerGame', 'bowlerSeries'] as const).map((name) =>
          number(name, 0, mostPoints, { step: 0.01 }),
        ),
      )}
    </>
  );
}
