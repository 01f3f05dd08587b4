let gathered: (() => void)[] = [];

/**
 * Does work once this turn of the loop has read every socket, together with all other such work. Forty rolls that
 * take each step side by side find its code in the processor's cache, where forty in a row each load it again.
 */
export function atEndOfTurn(work: () => void): void {
  if (gathered.push(work) > 1) return;
  setImmediate(() => {
    const due = gathered;
    gathered = [];
    for (const each of due) each();
  });
}
