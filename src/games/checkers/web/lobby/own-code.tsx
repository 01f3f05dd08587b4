import { useState } from 'preact/hooks';
import { pages } from '../../pages.ts';
import type { Server } from '#web/browser/rights.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Shared } from '#web/ui/share.tsx';
import { l } from '../words.ts';

/** Members cannot list each other, so one who is on no ladder says who they are by showing this. It has no token. */
export function OwnCode({ server, me }: { server: Server; me: { id: string; name: string } }) {
  const [open, setOpen] = useState(false);
  const path = `${pages.lobby}?${new URLSearchParams({ opponent: me.id, name: me.name }).toString()}`;
  return (
    <>
      <button onClick={() => setOpen(true)}>{l.challengeMe}</button>
      {open && (
        <Dialog title={l.challengeMe} onClose={() => setOpen(false)}>
          <p>{l.aboutCode}</p>
          <Shared link={{ label: l.challengeMe, path }} server={server} about={l.challengeMe} />
        </Dialog>
      )}
    </>
  );
}
