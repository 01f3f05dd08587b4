import type { Action } from '#web/browser/hooks.ts';
import type { Server } from '#web/browser/rights.ts';
import { secrets } from '#web/browser/secret.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { useDialog } from '#web/ui/form-dialog.tsx';
import { Handover } from '#web/ui/share.tsx';
import { deedsOf } from '../deeds.ts';
import { LeaveDialog, RenameDialog } from '../dialogs.tsx';
import { arenaPath, type Character, type Entity } from '../entities.ts';
import { g, t, wording } from '../words.ts';

interface Props {
  readonly id: string;
  readonly me: Character;
  readonly entities: readonly Entity[];
  readonly ruled: boolean;
  readonly server: Server;
  readonly action: Action;
}

/** What a player can do about their character, outside the fight. */
export function Options({ id, me, entities, ruled, server, action }: Props) {
  const [dialog, open] = useDialog(action, wording, entities);
  const [token] = secrets;
  const link = { label: g.myLink, path: arenaPath(id, 'play'), fragment: { as: me.id } };
  const showLink = () =>
    open(({ onClose }) => (
      <Dialog key="link" title={g.myLink} onClose={onClose}>
        <p class="wrap">{g.linkHint(me.name)}</p>
        <Handover {...{ link, server }} granted={server.open || !token ? undefined : { token }} />
      </Dialog>
    ));
  const rename = () =>
    open((calling, now) => <RenameDialog {...calling} arena={id} entity={me} entities={now} />);
  const leave = () =>
    open((calling) => <LeaveDialog {...calling} name={me.name} deeds={deedsOf(action, id, me)} />);
  // A device that holds more than the character has no link to give.
  const hasLink = server.open || Boolean(server.grant?.seat);
  const isOut = ruled && me.health === 0 && !me.respawnAt;
  const choose = () =>
    open(({ onClose }) => (
      <Dialog title={me.name} onClose={onClose}>
        <button onClick={rename}>{t.rename}</button>
        {hasLink && <button onClick={showLink}>{g.myLink}</button>}
        {!isOut && (
          <button class="danger" onClick={leave}>
            {g.leave}
          </button>
        )}
      </Dialog>
    ));
  return (
    <>
      <button onClick={choose}>{g.options}</button>
      {dialog}
    </>
  );
}
