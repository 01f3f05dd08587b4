/** Two names of three-byte letters, and a date, then fit the 255 bytes that file systems allow. */
const longestPart = 28;

const plain = (text: string) =>
  Array.from(text.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-'))
    .slice(0, longestPart)
    .join('')
    .replace(/^-|-$/g, '');

/** Such as `Ana-Lima_Rui_2026-03-14.pdn`. It has as much of the date as the text's Date tag knows. */
export function pdnFileName(players: readonly string[], pdn: string): string {
  const date = /^\[Date "(.*)"\]$/m.exec(pdn)?.[1] ?? '';
  return `${[...players, date].map(plain).filter(Boolean).join('_') || 'game'}.pdn`;
}
