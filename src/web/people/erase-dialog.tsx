import { useState } from 'preact/hooks';
import { useQuery, useTick, type Action } from '../client/hooks.ts';
import { mutate } from '../client/operations.ts';
import { explain } from '../client/refusals.ts';
import {
  EraseNameDocument,
  ErasePersonDocument,
  ErasureDocument,
  ErasurePreviewDocument,
} from '../generated/graphql.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Refused } from '../ui/page.tsx';
import { common } from '../ui/words.ts';
import { p, wording } from './words.ts';

interface Props {
  readonly name: string;
  /** Set where a person is erased, and not a name. */
  readonly person?: string;
  readonly action: Action;
  readonly onClose: () => void;
}

/** Shows what will go, asks, and then follows the erasure to its end. */
export function EraseDialog(props: Props) {
  const [erasure, setErasure] = useState<string>();
  return (
    <Dialog title={p.eraseOf(props.name)} onClose={props.onClose}>
      {erasure ? <Progress id={erasure} /> : <Preview {...props} onBegun={setErasure} />}
    </Dialog>
  );
}

function Preview({ name, person, action, onClose, onBegun }: Props & { onBegun: (id: string) => void }) {
  const { data, refusal } = useQuery(
    ErasurePreviewDocument,
    person ? { person, name: null } : { name, person: null },
  );
  if (refusal) return <p role="alert">{explain(refusal, wording)}</p>;
  if (!data) return <p role="status">{p.looking}</p>;
  const { found, kept, unreadable } = data.erasurePreview;
  const staying = <Counts title={p.willStay} counts={kept} />;
  if (found.length === 0 && unreadable.length === 0)
    return (
      <>
        <p role="status">{p.nowhere}</p>
        {staying}
      </>
    );
  async function erase(): Promise<void> {
    const begun = await action.act(() =>
      person ? mutate(ErasePersonDocument, { id: person }) : mutate(EraseNameDocument, { name }),
    );
    if (begun) onBegun(begun.erasure.id);
  }
  return (
    <>
      <Counts title={p.willGo} counts={found} />
      {staying}
      <Unreadable streams={unreadable} />
      <p>{person ? p.personStays : p.nameStays}</p>
      <div class="buttons">
        <button onClick={onClose}>{common.cancel}</button>
        <button class="danger" onClick={() => void erase()}>
          {p.eraseForGood}
        </button>
      </div>
      <Refused action={action} wording={wording} />
    </>
  );
}

function Counts({ title, counts }: { title: string; counts: readonly { what: string; count: number }[] }) {
  if (counts.length === 0) return null;
  const bearers: Record<string, string | undefined> = p.bearers;
  return (
    <>
      <p>{title}</p>
      <dl class="counts">
        {counts.map(({ what, count }) => (
          <div key={what}>
            <dt>{bearers[what] ?? what}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Progress({ id }: { id: string }) {
  const erasure = useQuery(ErasureDocument, { id }, useTick(1000)).data?.erasure;
  if (erasure?.unreadable.length) return <Unreadable streams={erasure.unreadable} />;
  return <p role="status">{erasure?.finished ? p.erased : p.erasing}</p>;
}

function Unreadable({ streams }: { streams: readonly string[] }) {
  return streams.length === 0 ? null : (
    <p class="notice" role="alert">
      {p.unreadable(streams.join(', '))}
    </p>
  );
}
