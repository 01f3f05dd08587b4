import { useQuery, useTick } from '#web/browser/hooks.ts';
import { TransferFromDocument } from '#web/generated/graphql.ts';

/** Long enough for someone who was at the bar to come back. */
const shownSeconds = 600;

/** The lane that this free lane's party has lately moved to. */
export function useTransfer(alley: string): string | undefined {
  const transfer = useQuery(TransferFromDocument, { alley }, useTick(10_000)).data?.transferFrom;
  return transfer && transfer.secondsAgo < shownSeconds ? transfer.to : undefined;
}
