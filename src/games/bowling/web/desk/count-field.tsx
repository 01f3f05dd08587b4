import { d } from '../words.ts';

interface Props {
  readonly label: string;
  /** As typed, so it may be empty. */
  readonly value: string;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: string) => void;
}

/** A whole number, with buttons that spare a tablet its keyboard. */
export function CountField({ label, value, min, max, onChange }: Props) {
  const step = (by: number) => () => onChange(String(Math.min(max, Math.max(min, Number(value) + by))));
  return (
    <div class="count-field">
      <label class="field">
        <span>{label}</span>
        <input
          type="number"
          inputMode="numeric"
          required
          {...{ value, min, max }}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      </label>
      <button type="button" tabIndex={-1} aria-label={d.fewer(label)} onClick={step(-1)}>
        −
      </button>
      <button type="button" tabIndex={-1} aria-label={d.more(label)} onClick={step(1)}>
        +
      </button>
    </div>
  );
}
