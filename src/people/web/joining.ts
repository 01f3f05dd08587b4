import { useEffect } from 'preact/hooks';
import type { Intention } from '#client/index.ts';
import type { Action } from '#web/browser/hooks.ts';
import { placar } from '#web/browser/placar.ts';

/**
 * Sends a newcomer's entry by `join`, and goes to the address that it gives. The tab keeps the entry as `item` until
 * its answer, so that a reload gets the same link and makes nobody twice.
 */
export function useJoining<Entry extends object>(
  { act }: Action,
  item: string,
  admitted: boolean,
  join: (intention: Intention, entry: Entry) => Promise<string>,
) {
  const send = (entry: Entry, intention = placar.intend({ keepAs: item })) =>
    act(async () => {
      // The form leaves the history, so that the back button does not offer it again.
      location.replace(await join(intention, entry));
      await new Promise(() => undefined);
    });
  useEffect(() => {
    const kept = placar.recall(item);
    if (admitted && kept) void send(kept.variables as Entry, kept);
  }, [admitted]);
  return send;
}
