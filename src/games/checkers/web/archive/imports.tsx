import { useState } from 'preact/hooks';
import { moment } from '#web/browser/dates.ts';
import { useQuery, type Action } from '#web/browser/hooks.ts';
import { explain } from '#web/browser/refusals.ts';
import { runs, type Server } from '#web/browser/rights.ts';
import { GamesOfImportDocument, ImportsDocument } from '#web/generated/graphql.ts';
import { DeletedList } from '#web/ui/deleted.tsx';
import { Dialog } from '#web/ui/dialog.tsx';
import { usePaging } from '#web/ui/paging.tsx';
import { occasionOf } from '../occasion.ts';
import { removing } from '../pdn/remove.ts';
import { countsText, ImportButtons } from '../pdn/undo.tsx';
import { namesOf } from '../sides.ts';
import { a } from '../words.ts';
import { Summary } from './summary.tsx';

function Games({ id, again, onClose }: { id: string; again: unknown; onClose: () => void }) {
  const { after, buttons } = usePaging();
  const { data, refusal } = useQuery(GamesOfImportDocument, { id, after }, again);
  const games = data?.import?.matches;
  return (
    <Dialog title={a.games} onClose={onClose}>
      {refusal && <p role="alert">{explain(refusal)}</p>}
      <ul class="lines">
        {games?.nodes.map((match) => (
          <li key={match.id}>
            <p>
              <Summary match={match} />
            </p>
          </li>
        ))}
      </ul>
      {buttons(games?.pageInfo)}
    </Dialog>
  );
}

interface Props {
  readonly server: Server;
  readonly action: Action;
  /** Changes whenever the lists are to be read again. */
  readonly again: unknown;
  readonly onChange: () => void;
}

/** Each import with its way back, and the matches that were removed by themselves. It is for staff. */
export function Imports({ server, action, again, onChange }: Props) {
  const [shown, show] = useState<string>();
  const { after, buttons } = usePaging();
  const { data, refusal } = useQuery(ImportsDocument, { after }, again);
  const { restore } = removing(action, onChange);
  return (
    <>
      <section class="card">
        <h2>{a.imports}</h2>
        {refusal && <p role="alert">{explain(refusal)}</p>}
        {data?.imports.nodes.length === 0 && <p class="muted">{a.noImports}</p>}
        <ul class="lines imports">
          {data?.imports.nodes.map((each) => (
            <li key={each.id}>
              <p>
                <b>{moment.format(new Date(each.begunAt))}</b>
                <span>{countsText(each)}</span>
                {each.matches.nodes.map((match) => (
                  <small key={match.id} class="muted">
                    {a.among([namesOf(match), occasionOf(match)].filter(Boolean).join(' · '))}
                  </small>
                ))}
              </p>
              <div class="buttons">
                <button onClick={() => show(each.id)}>{a.itsGames}</button>
                {runs(server) && <ImportButtons counts={each} {...{ action, onChange }} />}
              </div>
            </li>
          ))}
        </ul>
        {buttons(data?.imports.pageInfo)}
      </section>
      <section class="card">
        <h2>{a.removed}</h2>
        <DeletedList game="CHECKERS" onRestore={runs(server) ? restore : undefined} again={again} idless />
      </section>
      {shown && <Games id={shown} again={again} onClose={() => show(undefined)} />}
    </>
  );
}
