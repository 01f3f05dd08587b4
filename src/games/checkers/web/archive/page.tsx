import { useState } from 'preact/hooks';
import { pages } from '../../pages.ts';
import { useAction, useQuery, useServer, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { readsAll, runs } from '#web/browser/rights.ts';
import { ArchiveDocument, type ArchiveQuery } from '#web/generated/graphql.ts';
import { Tabs } from '#web/ui/links.tsx';
import { Page } from '#web/ui/page.tsx';
import { asked } from '#web/browser/asked.ts';
import '../club.css';
import { PdnImport } from '../pdn/import.tsx';
import { removing } from '../pdn/remove.ts';
import { matchLink, namesOf } from '../sides.ts';
import { common } from '#web/words.ts';
import { a, t } from '../words.ts';
import { Imports } from './imports.tsx';
import { search, SearchForm } from './search.tsx';
import { Summary } from './summary.tsx';

/** An erasure, a removal or another device's import reaches an open page within this time. */
const refreshMs = 10_000;

const after = asked.get('after');

function Found({ archive, onRemove }: ArchiveQuery & { onRemove: ((id: string) => void) | undefined }) {
  const { nodes, pageInfo } = archive;
  return (
    <div class="card">
      {nodes.length === 0 && <p class="muted">{a.nothing}</p>}
      <ul class="rows with-buttons">
        {nodes.map((match) => (
          <li key={match.id}>
            <a class="stacked" href={matchLink(match.id)}>
              <Summary match={match} />
            </a>
            {onRemove && match.imported && (
              <button aria-label={`${common.remove}: ${namesOf(match)}`} onClick={() => onRemove(match.id)}>
                ×
              </button>
            )}
          </li>
        ))}
      </ul>
      <div class="buttons">
        {after && (
          <a class="button" href={linkTo(pages.archive, search)}>
            {a.first}
          </a>
        )}
        {pageInfo.hasNextPage && (
          <a class="button" href={linkTo(pages.archive, { ...search, after: pageInfo.endCursor ?? '' })}>
            {common.nextPage}
          </a>
        )}
      </div>
    </div>
  );
}

export default function ArchivePage() {
  const [changes, setChanges] = useState(0);
  const again = changes + useTick(refreshMs);
  const onChange = () => setChanges((count) => count + 1);
  const { data, stale, refusal } = useQuery(ArchiveDocument, { ...search, after }, again);
  const { server } = useServer(stale);
  const action = useAction();
  const [importing, setImporting] = useState(false);
  const mistyped = refusal?.code === 'BAD_USER_INPUT' ? refusal : undefined;
  const view = asked.has('imports') && readsAll(server) ? 'imports' : 'games';
  function closeImport(): void {
    setImporting(false);
    onChange();
  }
  return (
    <Page
      title={t.archive}
      class="office club"
      source={{ stale, refusal: mistyped ? undefined : refusal }}
      action={action}
    >
      {readsAll(server) && (
        <div class="buttons views">
          <Tabs
            options={[
              ['games', a.games],
              ['imports', a.imports],
            ]}
            current={view}
            hrefOf={(each) => linkTo(pages.archive, each === 'imports' ? { imports: '' } : {})}
          />
          {runs(server) && <button onClick={() => setImporting(true)}>{t.importPdn}</button>}
        </div>
      )}
      {server && view === 'imports' && <Imports {...{ server, action, again, onChange }} />}
      {server && view === 'games' && (
        <>
          <SearchForm found={Boolean(data?.archive.nodes.length)} {...{ action, mistyped }} />
          {data && (
            <Found {...data} onRemove={runs(server) ? removing(action, onChange).remove : undefined} />
          )}
        </>
      )}
      {server && !runs(server) && <p class="muted">{a.whoImports}</p>}
      {importing && <PdnImport onClose={closeImport} />}
    </Page>
  );
}
