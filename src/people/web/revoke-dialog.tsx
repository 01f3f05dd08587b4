import { useQuery, useTick } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import { explain } from '#web/browser/refusals.ts';
import { GrantsDocument, RevokeDocument, type InForceFragment } from '#web/generated/graphql.ts';
import { Confirm, Dialog } from '#web/ui/dialog.tsx';
import type { Calling } from '#web/ui/form-dialog.tsx';
import { usePaging } from '#web/ui/paging.tsx';
import { GrantText } from './grant-text.tsx';
import { common } from '#web/words.ts';
import { p } from './words.ts';

interface Props extends Calling {
  readonly grant: Pick<InForceFragment, 'id' | 'inForce' | 'endsGranted'>;
  readonly name: string;
  readonly onRevoked?: (ended: boolean) => void;
}

/** Asks before a link is revoked. A staff link takes those that it made with it, so they are shown first. */
export function RevokeDialog({ grant, name, action, onRevoked, onClose }: Props) {
  const revoke = async (keepGranted = false) => {
    const result = await action.save(() => mutate(RevokeDocument, { grant: grant.id, keepGranted }), {
      text: p.linkRevoked,
    });
    if (result) onRevoked?.(result.revoke);
  };
  const text = p.revokeSure(name);
  if (!grant.endsGranted)
    return <Confirm title={p.revoke} {...{ text, onClose }} onYes={() => void revoke()} />;
  const choose = (keepGranted: boolean) => {
    onClose();
    void revoke(keepGranted);
  };
  return (
    <Dialog title={p.revoke} onClose={onClose}>
      {grant.inForce && <p class="wrap">{text}</p>}
      <Granted {...{ grant, choose, onClose }} />
    </Dialog>
  );
}

function Granted({
  grant,
  choose,
  onClose,
}: Pick<Props, 'grant' | 'onClose'> & { choose: (keep: boolean) => void }) {
  const { after, buttons } = usePaging();
  const made = { by: grant.id, withEnded: false, first: 50, after };
  const { data, refusal } = useQuery(GrantsDocument, made, useTick(5000));
  if (refusal) return <p role="alert">{explain(refusal)}</p>;
  if (!data) return null;
  const { nodes, pageInfo } = data.grants;
  const any = nodes.length > 0 || Boolean(after);
  return (
    <>
      {any && (
        <>
          <p>{p.madeThese}</p>
          <ul class="grants granted" tabIndex={0} aria-label={p.madeThese}>
            {nodes.map((each) => (
              <li key={each.id}>
                <GrantText grant={each} />
              </li>
            ))}
          </ul>
          {buttons(pageInfo)}
        </>
      )}
      <div class="buttons">
        <button onClick={onClose}>{common.cancel}</button>
        {any && grant.inForce && <button onClick={() => choose(true)}>{p.revokeKeeping}</button>}
        <button class="danger" onClick={() => choose(false)}>
          {any ? p.revokeAll : p.revoke}
        </button>
      </div>
    </>
  );
}
