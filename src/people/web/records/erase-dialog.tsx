import { useState } from 'preact/hooks';
import { useQuery, useTick } from '#web/browser/hooks.ts';
import { wordsOfAll } from '#web/browser/language.ts';
import { mutate } from '#web/browser/placar.ts';
import { explain } from '#web/browser/refusals.ts';
import {
  EraseNameDocument,
  ErasePersonDocument,
  ErasureDocument,
  ErasurePreviewDocument,
  type ErasurePreviewQuery,
} from '#web/generated/graphql.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import type { Calling } from '#web/ui/form-dialog.tsx';
import { Refused } from '#web/ui/page.tsx';
import { common } from '#web/words.ts';
import { p, wording } from '../words.ts';

interface Props extends Calling {
  readonly name: string;
  /** Set where a person is erased, and not a name. */
  readonly person?: string;
}

type Mention = ErasurePreviewQuery['erasurePreview']['mentions'][number];
type Text = Pick<Mention, 'what' | 'text' | 'count'>;

interface Begun {
  readonly id: string;
  /** The server keeps only their number, since they have the name in them. */
  readonly leftTexts: readonly Text[];
}

/** Shows what will go, asks what else should, and then follows the erasure to its end. */
export function EraseDialog(props: Props) {
  const [begun, setBegun] = useState<Begun>();
  return (
    <Dialog title={p.eraseOf(props.name)} onClose={props.onClose}>
      {begun ? <Progress {...begun} onClose={props.onClose} /> : <Preview {...props} onBegun={setBegun} />}
    </Dialog>
  );
}

function Preview({ name, person, action, onClose, onBegun }: Props & { onBegun: (begun: Begun) => void }) {
  const { data, refusal } = useQuery(
    ErasurePreviewDocument,
    person ? { person, name: null } : { name, person: null },
  );
  const [also, setAlso] = useState<string[]>([]);
  if (refusal) return <p role="alert">{explain(refusal, wording)}</p>;
  if (!data) return <p role="status">{p.looking}</p>;
  const { found, own, mentions, unlisted, ids, namesakes, unreadable } = data.erasurePreview;
  const nowhere = found.length === 0 && unreadable.length === 0;
  async function erase(): Promise<void> {
    const begun = await action.act(() =>
      person ? mutate(ErasePersonDocument, { id: person, also }) : mutate(EraseNameDocument, { name, also }),
    );
    if (begun)
      onBegun({
        id: begun.erasure.id,
        leftTexts: [...mentions.filter(({ id }) => !also.includes(id)), ...ids],
      });
  }
  const toggle = (id: string) =>
    setAlso((old) => (old.includes(id) ? old.filter((each) => each !== id) : [...old, id]));
  return (
    <>
      {nowhere && <p role="status">{p.nowhere}</p>}
      <Counts title={p.willGo} counts={found} />
      <Texts title={p.ownTexts} texts={own} />
      <Ticks title={p.mentions} mentions={mentions.filter(({ near }) => !near)} {...{ also, toggle }} />
      <Ticks title={p.nearMentions} mentions={mentions.filter(({ near }) => near)} {...{ also, toggle }} />
      {unlisted > 0 && <p class="notice">{p.unlisted(unlisted)}</p>}
      <Texts title={p.idsStay} texts={ids} />
      <Texts title={p.willStay} texts={namesakes} />
      <Unreadable streams={unreadable} />
      {(!nowhere || mentions.length > 0) && (
        <>
          <p>{person ? p.personStays : p.nameStays}</p>
          <div class="buttons">
            <button onClick={onClose}>{common.cancel}</button>
            <button class="danger" disabled={nowhere && also.length === 0} onClick={() => void erase()}>
              {p.eraseForGood}
            </button>
          </div>
        </>
      )}
      <Refused action={action} wording={wording} />
    </>
  );
}

const sortOf = (what: string) => wordsOfAll('bearers')[what] ?? what;

function Quoted({ what, text, count }: Text) {
  return (
    <span class="quoted wrap">
      <bdi>{text}</bdi>
      <small class="muted">{`${sortOf(what)}: ${count}`}</small>
    </span>
  );
}

function Texts({ title, texts }: { title?: string; texts: readonly Text[] }) {
  if (texts.length === 0) return null;
  return (
    <>
      {title && <p>{title}</p>}
      <ul class="texts">
        {texts.map((each) => (
          <li key={`${each.what} ${each.text}`}>
            <Quoted {...each} />
          </li>
        ))}
      </ul>
    </>
  );
}

interface TicksProps {
  readonly title: string;
  readonly mentions: readonly Mention[];
  readonly also: readonly string[];
  readonly toggle: (id: string) => void;
}

function Ticks({ title, mentions, also, toggle }: TicksProps) {
  if (mentions.length === 0) return null;
  return (
    <fieldset class="texts">
      <legend>{title}</legend>
      {mentions.map(({ id, ...text }) => (
        <label key={id}>
          <input type="checkbox" checked={also.includes(id)} onChange={() => toggle(id)} />
          <Quoted {...text} />
        </label>
      ))}
    </fieldset>
  );
}

function Counts({ title, counts }: { title: string; counts: readonly { what: string; count: number }[] }) {
  if (counts.length === 0) return null;
  return (
    <>
      <p>{title}</p>
      <dl class="counts">
        {counts.map(({ what, count }) => (
          <div key={what}>
            <dt>{sortOf(what)}</dt>
            <dd>{count}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Progress({ id, leftTexts, onClose }: Begun & Pick<Props, 'onClose'>) {
  const erasure = useQuery(ErasureDocument, { id }, useTick(1000)).data?.erasure;
  const ended = erasure && (erasure.finished || erasure.unreadable.length > 0);
  if (!ended) return <p role="status">{p.erasing}</p>;
  const left = erasure.left ?? [];
  return (
    <>
      {erasure.finished && <p role="status">{left.length > 0 ? p.erasedInPart : p.erased}</p>}
      <Unreadable streams={erasure.unreadable} />
      <Counts title={p.wasLeft} counts={left} />
      <Texts texts={leftTexts} />
      <Counts title={p.willStay} counts={erasure.kept ?? []} />
      <p>{p.inBackups}</p>
      <div class="buttons">
        <button onClick={onClose}>{common.done}</button>
      </div>
    </>
  );
}

function Unreadable({ streams }: { streams: readonly string[] }) {
  return streams.length === 0 ? null : (
    <p class="notice" role="alert">
      {p.unreadable(streams.join(', '))}
    </p>
  );
}
