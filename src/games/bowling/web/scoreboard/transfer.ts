import { useQuery, useTick } from '#web/browser/hooks.ts';
import { TransferFromDocument } from '#web/generated/graphql.ts';

/** Long enough for someone who was at the bar to come back. */
const shownSeconds = 600;

/** Where this free lane's party has lately moved. */
export function useTransfer(alley: string) {
  const transfer = useQuery(TransferFromDocument, { alley }, useTick(10_000)).data?.transferFrom;
  return transfer && transfer.secondsAgo < shownSeconds ? transfer : undefined;
}
