import { useState } from 'preact/hooks';

// A form takes what is stored as its fields' defaults, so a field follows other devices until the user edits it.
// What it sends is what was edited, and never what differs from some read, which may be old.

const editedFields = (form: HTMLFormElement) =>
  Array.from(form.querySelectorAll<HTMLInputElement>('[data-edited]'));

/** A form's handlers that note which fields the user has edited since it was last reset. */
export const notingEdits = {
  onInput: ({ target }: Event) => (target as Element).setAttribute('data-edited', ''),
  onReset: ({ target }: Event) =>
    editedFields(target as HTMLFormElement).forEach((field) => field.removeAttribute('data-edited')),
};

export const editedIn = (form: HTMLFormElement) => editedFields(form).map(({ name }) => name);

/** The changes whose fields were edited. A change's field has its name, unless `fields` says which they are. */
export function onlyEdited<Changes extends object>(
  form: HTMLFormElement,
  changes: Changes,
  fields: Partial<Record<keyof Changes, RegExp>> = {},
): Partial<Changes> {
  const edited = editedIn(form);
  return Object.fromEntries(
    Object.entries(changes).filter(([key]) =>
      edited.some((name) => fields[key as keyof Changes]?.test(name) ?? name === key),
    ),
  ) as Partial<Changes>;
}

/** A value that is saved whole: what is stored now, with the user's edits made to it. */
export function useEdits<Value>(stored: Value): [Value, (edit: (value: Value) => Value) => void] {
  const [edits, setEdits] = useState<readonly ((value: Value) => Value)[]>([]);
  return [edits.reduce((value, edit) => edit(value), stored), (edit) => setEdits((all) => [...all, edit])];
}
