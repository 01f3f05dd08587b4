import { requestKey } from './replay.js';

export const longestWaitMs = 5000;
const unknown = ['LOST', 'UNAVAILABLE'];
/** What the rules may say to these players. Checkers' REST routes give no code, and its moves are all legal. */
const refusals = ['TOO_MANY_PINS', 'NOT_FOUND', 'DEAD', 'NOT_READY'];

/** Compares what clients were told with what is stored. Gives each stream's acknowledgements. */
export function checkCommands(commands, journal, report) {
  const stored = new Map();
  // A discarded call is stored for its request id alone, and its client is told that nothing changed.
  for (const entry of journal.filter(({ type }) => type !== 'CallDiscarded'))
    stored.set(requestKey(entry), [...(stored.get(requestKey(entry)) ?? []), entry]);

  const acknowledged = new Map();
  for (const record of commands) {
    const { stream, attempts } = record;
    const key = requestKey(record);
    const entries = stored.get(key) ?? [];
    const told = attempts.find(({ changed }) => changed);
    const open = attempts.filter(({ code }) => unknown.includes(code));
    if (entries.length > 1)
      report('stored twice', `${key} is versions ${entries.map(({ version }) => version)}`);
    if (told && entries.length === 0) report('lost', `${key} was acknowledged by ${told.node}`);
    if (open.length === attempts.length) report('never answered', `${key} after ${open.length} attempts`);
    // Attempts are recorded as they end, so this one began after the acknowledgement.
    if (told && attempts.some((each) => each.start > told.end && !each.changed && !open.includes(each))) {
      report('repeat not recognised', key);
    }
    if (!told && open.length === 0 && entries.length > 0) report('stored though refused', key);
    if (told && entries.length > 0) {
      if (!acknowledged.has(stream)) acknowledged.set(stream, []);
      acknowledged.get(stream).push({ end: told.end, version: entries[0].version });
    }
  }
  return acknowledged;
}

/** A dead node's connections close at once, so every long wait was on a live one. */
export function checkAnswers(attempts, report) {
  for (const { node, start, end, code, call = 'a query' } of attempts) {
    if (end - start > longestWaitMs) {
      report(
        'slow answer',
        `${node} took ${Math.round(end - start)} ms to say ${code ?? 'yes'} to ${call}, from ${Math.round(start)} ms`,
      );
    }
    if (code && !unknown.includes(code) && !refusals.includes(code))
      report('unexpected error', `${code} from ${node}`);
  }
}
