import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useAction } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import { ImportPdnDocument, type Variant } from '#web/generated/graphql.ts';
import { Dialog } from '#web/ui/dialog.tsx';
import { Choice, FileField, Form } from '#web/ui/form.tsx';
import { Refused } from '#web/ui/page.tsx';
import { MatchLinks } from '../match-links.tsx';
import { PdnReport, type Report } from './report.tsx';
import { usePdnText } from './text.ts';
import './pdn.css';
import { common } from '#web/words.ts';
import { p, t, variantOptions } from '../words.ts';

const wording = { LIMIT_EXCEEDED: () => p.tooLong };

/** The second half of a double tap on Import may land on a match's link, which has scrolled under it. */
function ignoreSecondTap(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}

export function PdnImport({ onClose }: { onClose: () => void }) {
  const action = useAction();
  const { draft, choose, type, reread } = usePdnText();
  const [report, setReport] = useState<Report>();
  const answer = useRef<HTMLDivElement>(null);
  // On a short screen the answer is below the form, out of sight.
  useLayoutEffect(() => {
    if (report ?? action.refusal) answer.current?.scrollIntoView();
  }, [report, action.refusal]);

  async function send(variant: string): Promise<void> {
    if (draft.fault) return;
    await action.act(async () => {
      setReport(undefined);
      const variables = { pdn: draft.text, variant: (variant || null) as Variant | null };
      setReport((await mutate(ImportPdnDocument, variables)).importPdn);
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
          {report && <PdnReport {...report} />}
        </div>
        {report && <MatchLinks matches={report.matches} />}
      </div>
    </Dialog>
  );
}
