/**
 * Text that sorts ids as people do: 2 before 10, and without regard to case. Different ids get different
 * keys. Rows store it, so its form never changes.
 */
export function naturalKey(id: string): string {
  const numbered = id.toLowerCase().replace(/\d+/g, (digits) => {
    const number = digits.replace(/^0+(?=\d)/, '');
    return `${String(number.length).padStart(2, '0')}${number}`;
  });
  return `${numbered} ${id}`;
}
