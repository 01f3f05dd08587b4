/** Such as "1662 (+162)". */
export function changeOf({ before, after }: { before: number; after: number }): string {
  const gain = Math.round(after) - Math.round(before);
  return `${Math.round(after)} (${gain < 0 ? '−' : '+'}${Math.abs(gain)})`;
}
