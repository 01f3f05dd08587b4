import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useAction, useQuery, type Action } from '#web/browser/hooks.ts';
import { CountsOfImportDocument, type Variant } from '#web/generated/graphql.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Choice, FileField, Form } from '#web/ui/form.tsx';
import { Refused } from '#web/ui/page.tsx';
import { MatchLinks } from '../match-links.tsx';
import { importInParts } from './in-parts.ts';
import { PdnReport, type Report } from './report.tsx';
import { usePdnText } from './text.ts';
import { countsText, ImportButtons } from './undo.tsx';
import './pdn.css';
import { common } from '#web/words.ts';
import { p, t, variantOptions } from '../words.ts';

const wording = { LIMIT_EXCEEDED: () => p.tooLong };

/** The second half of a double tap on Import may land on a match's link, which has scrolled under it. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

const mostLinked = 50;

/** The report, with what the import has stored as things are now, and the way to take it back. */
function Outcome({ report, action }: { report: Report; action: Action }) {
  const [changes, setChanges] = useState(0);
  const again = `${changes} ${report.matches.length}`;
  const counts = useQuery(CountsOfImportDocument, { id: report.import }, again).data?.import;
  return (
    <>
      <PdnReport {...report}>
        {counts && counts.undone > 0 && <b>{countsText(counts)}</b>}
        {counts && (
          <div class="buttons">
            <ImportButtons {...{ counts, action }} onChange={() => setChanges((count) => count + 1)} />
          </div>
        )}
      </PdnReport>
      {!counts?.undone && <MatchLinks matches={report.matches.slice(0, mostLinked)} />}
    </>
  );
}

export function PdnImport({ onClose }: { onClose: () => void }) {
  const action = useAction();
  const { draft, choose, type, reread } = usePdnText();
  const [report, setReport] = useState<Report>();
  /** The import that was cut off, which its text goes on with when it is sent again. */
  const unfinished = useRef<{ text: string; id: string }>(undefined);
  const answer = useRef<HTMLDivElement>(null);
  // On a short screen the answer is below the form, out of sight.
  useLayoutEffect(() => {
    if (report ?? action.refusal) answer.current?.scrollIntoView();
  }, [report, action.refusal]);

  async function send(variant: string): Promise<void> {
    if (draft.fault) return;
    await action.act(async () => {
      setReport(undefined);
      const { text } = draft;
      const partOf = unfinished.current?.text === text ? unfinished.current.id : undefined;
      await importInParts(text, { variant: (variant || null) as Variant | null, partOf }, (soFar) => {
        unfinished.current = { text, id: soFar.import };
        setReport(soFar);
      });
      unfinished.current = undefined;
    });
  }

  return (
    <Dialog title={t.importPdn} onClose={onClose}>
      <Form onSend={(value) => send(value('variant'))}>
        <label class="field">
          <span>{p.pdnText}</span>
          <textarea
            class="pdn"
            rows={5}
            required
            spellcheck={false}
            value={draft.text}
            onInput={({ currentTarget }) => type(currentTarget.value)}
          />
        </label>
        <FileField
          label={p.pdnFile}
          onFile={(file) => {
            setReport(undefined);
            void choose(file);
          }}
        />
        {draft.fault && (
          <p class="notice problem" role="alert">
            {draft.fault}
          </p>
        )}
        {draft.bytes && new Uint8Array(draft.bytes).some((byte) => byte > 127) && (
          <>
            <Choice
              label={p.encoding}
              name="encoding"
              options={Object.entries(p.encodings)}
              onChange={reread}
            />
            <p class="muted">{p.checkLetters}</p>
          </>
        )}
        <Choice label={t.variant} name="variant" options={[['', p.detect], ...variantOptions]} />
        <button class="primary">{action.busy ? common.sending : p.import}</button>
      </Form>
      <div ref={answer} class="form pdn-answer" onClick={ignoreSecondTap}>
        <Refused action={action} wording={wording} />
        <div class="form pdn-outcome" role="status">
          {report && unfinished.current && <p>{action.busy ? p.goesOn : p.cutOff}</p>}
          {report && <Outcome key={report.import} {...{ report, action }} />}
        </div>
      </div>
    </Dialog>
  );
}
