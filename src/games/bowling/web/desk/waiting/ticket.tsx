import { mutate } from '#web/browser/placar.ts';
import { GrantTicketDocument, type DeskPartyFragment, type LinkSharing } from '#web/generated/graphql.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import type { Calling } from '#web/ui/form-dialog.tsx';
import { Handover, LinkInForce } from '#web/ui/share.tsx';
import { common } from '#web/words.ts';
import { waitingPath } from '../../paths.ts';
import { useShift } from '../shift.ts';
import { d } from '../../words.ts';

/** The link that shows a party its place. Where reads are private it has a token, which lasts a day. */
export function TicketDialog({
  party: { ticket, day, name },
  onClose,
}: Calling & { party: DeskPartyFragment }) {
  const { server } = useShift();
  const link = { label: d.ticketNumber(ticket), path: `${waitingPath}?ticket=${ticket}&day=${day}` };
  const obtain = async (share: LinkSharing) =>
    (await mutate(GrantTicketDocument, { page: link.path, label: link.label, share })).grantScreen;
  return (
    <Dialog title={`${link.label} · ${name}`} onClose={onClose}>
      <p>{d.scanTicket}</p>
      {server.privateReads ? (
        <LinkInForce {...{ link, server, obtain }} />
      ) : (
        <Handover {...{ link, server }} granted={undefined} />
      )}
      <button class="primary" onClick={onClose}>
        {common.done}
      </button>
    </Dialog>
  );
}
