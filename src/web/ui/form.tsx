import type { ComponentChildren, InputHTMLAttributes } from 'preact';
import { notingEdits } from './edits.ts';

interface FormProps {
  readonly class?: string;
  /** `value` gives a field's trimmed text. */
  readonly onSend: (value: (name: string) => string, form: HTMLFormElement) => unknown;
  readonly children: ComponentChildren;
}

/** Gives the trimmed text of the form's fields as they are now. */
export function valuesOf(form: HTMLFormElement): (name: string) => string {
  const data = new FormData(form);
  return (name) => ((data.get(name) as string | null) ?? '').trim();
}

export function Form({ class: kind = '', onSend, children }: FormProps) {
  return (
    <form
      class={`form ${kind}`}
      {...notingEdits}
      onSubmit={(event) => {
        event.preventDefault();
        onSend(valuesOf(event.currentTarget), event.currentTarget);
      }}
    >
      {children}
    </form>
  );
}

export function Field({ label, ...input }: { label: string } & InputHTMLAttributes) {
  return (
    <label class="field">
      <span>{label}</span>
      <input autocomplete="off" {...input} />
    </label>
  );
}

interface ChoiceProps {
  readonly label: string;
  readonly name: string;
  readonly options: readonly (readonly [value: string | number, text: string])[];
  readonly initial?: string | number | null;
  readonly onChange?: (value: string) => void;
}

export function Choice({ label, name, options, initial, onChange }: ChoiceProps) {
  // A new default takes the place of the old one, and not of the user's choice.
  function setDefault(select: HTMLSelectElement | null): void {
    if (!select) return;
    const chosen = select.value;
    Array.from(select.options).forEach(
      (option, at) => (option.defaultSelected = options[at]?.[0] === initial),
    );
    if (select.hasAttribute('data-edited') && select.value !== chosen) select.value = chosen;
  }
  return (
    <label class="field">
      <span>{label}</span>
      <select ref={setDefault} name={name} onChange={({ currentTarget }) => onChange?.(currentTarget.value)}>
        {options.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

type TickProps = { readonly label: string } & Pick<InputHTMLAttributes, 'name' | 'defaultChecked'>;

export function Tick({ label, ...input }: TickProps) {
  return (
    <label class="tick">
      <input {...input} type="checkbox" />
      {label}
    </label>
  );
}

export function FileField({ label, onFile }: { label: string; onFile: (file: File | undefined) => unknown }) {
  return (
    <Field
      label={label}
      type="file"
      // Otherwise a file that was mended and chosen again would fire no change.
      onClick={({ currentTarget }) => (currentTarget.value = '')}
      onChange={({ currentTarget }) => onFile(currentTarget.files?.[0])}
    />
  );
}

interface TogglesProps<Value> {
  readonly options: readonly Value[];
  readonly chosen: Value | undefined;
  readonly textOf?: (option: Value) => string;
  readonly onChoose: (option: Value) => void;
}

/** A row of buttons, of which one is pressed. */
export function Toggles<Value extends string>({ options, chosen, textOf, onChoose }: TogglesProps<Value>) {
  return (
    <div class="buttons">
      {options.map((each) => (
        <button key={each} type="button" aria-pressed={each === chosen} onClick={() => onChoose(each)}>
          {textOf?.(each) ?? each}
        </button>
      ))}
    </div>
  );
}
