const fieldsOf = (within: ParentNode | null, selector: string) => [
  ...(within?.querySelectorAll<HTMLElement>(selector) ?? []),
];

export function enter(field: Element | null | undefined): void {
  if (field instanceof HTMLElement) field.focus();
  if (field instanceof HTMLInputElement) field.select();
}

/** Enter goes along a bowler's games and on to the next bowler, and at a meeting's end to its Save. The arrows go anywhere. */
export function moveInGrid(event: KeyboardEvent): void {
  const { target: field, key, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (key === 'Enter' && (ctrlKey || metaKey) && field instanceof HTMLElement) {
    event.preventDefault();
    fieldsOf(field.closest('form'), '.primary')[0]?.click();
    return;
  }
  if (!(field instanceof HTMLInputElement) || altKey || event.isComposing) return;
  const { game } = field.dataset;
  const from = (fields: HTMLElement[], step: number) => fields[fields.indexOf(field) + step];
  const isWhole = field.selectionStart === 0 && field.selectionEnd === field.value.length;
  const caretAt = (place: number) =>
    isWhole || (field.selectionStart === place && field.selectionEnd === place);
  let next: HTMLElement | undefined;
  if (key === 'Enter' && !game)
    next = fieldsOf(field.closest('tbody'), `[data-game="${field.dataset.before ?? 1}"]`)[0];
  else if (key === 'Enter') next = from(fieldsOf(field.form, '[data-game], .primary'), shiftKey ? -1 : 1);
  else if (!game || shiftKey) return;
  else if (key === 'ArrowDown' || key === 'ArrowUp')
    next = from(fieldsOf(document, `[data-game="${game}"]`), key === 'ArrowUp' ? -1 : 1);
  else if (key === 'ArrowLeft' && caretAt(0)) next = from(fieldsOf(field.closest('tr'), 'input'), -1);
  else if (key === 'ArrowRight' && caretAt(field.value.length))
    next = from(fieldsOf(field.closest('tr'), 'input'), 1);
  else return;
  event.preventDefault();
  enter(next);
}
