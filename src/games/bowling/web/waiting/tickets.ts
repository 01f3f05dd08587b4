import { useLive, useServerTime } from '#web/browser/hooks.ts';
import { TicketsDocument, type TicketFragment } from '#web/generated/graphql.ts';
import { mostHours, roughWait } from './rough-wait.ts';
import { waiting as w } from '../words.ts';

/** Today's tickets, and each one's wait in words, which run down by the server's clock. */
export function useTickets() {
  const { data, ...source } = useLive(TicketsDocument, {});
  const now = useServerTime(5000);
  function waitOf({ expectedAt }: TicketFragment): string {
    if (!expectedAt) return w.noEstimate;
    const wait = roughWait(Date.parse(expectedAt) - now);
    if (wait === 'soon') return w.soon;
    return wait === 'long' ? w.over(mostHours) : w.about(Math.floor(wait / 60), wait % 60);
  }
  return { list: data?.waitingList, waitOf, source };
}
