import { useState } from 'preact/hooks';
import { lookAlike, lookAlikes } from '#contract/look-alike.ts';
import { common } from '../words.ts';
import { Field } from './form.tsx';

interface FieldProps {
  readonly label: string;
  readonly name: string;
  readonly defaultValue?: string;
  readonly autocomplete?: string;
  /** The names that are there already, without the one that is being changed. */
  readonly others: readonly string[];
}

/** A name that is required, with a word beneath it while it looks like another. */
export function NewName({ others, ...field }: FieldProps) {
  const [typed, setTyped] = useState('');
  const like = lookAlike(typed, others);
  return (
    <>
      <Field {...field} required onInput={({ currentTarget }) => setTyped(currentTarget.value)} />
      <p class="hint" aria-live="polite">
        {like && common.looksLike(typed.trim(), like)}
      </p>
    </>
  );
}

const mostShown = 10;

/** Points out each of `names` that looks like one of `known`, or like another of them. */
export function LookAlikes({ names, known }: { names: readonly string[]; known?: readonly string[] }) {
  return (
    <ul class="hint" aria-live="polite">
      {lookAlikes(names, known)
        .slice(0, mostShown)
        .map(({ name, like }, index) => (
          <li key={index}>{common.looksLike(name, like)}</li>
        ))}
    </ul>
  );
}
