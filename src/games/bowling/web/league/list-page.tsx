import { useState } from 'preact/hooks';
import { useAction, useQuery, useServer, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { readsAll, runs } from '#web/browser/rights.ts';
import { LeaguesDocument } from '#web/generated/graphql.ts';
import { DeletedList } from '#web/ui/deleted.tsx';
import { Page } from '#web/ui/page.tsx';
import { usePaging } from '#web/ui/paging.tsx';
import { leaguePath, leaguesPath } from '../paths.ts';
import './league.css';
import { restore } from './set-up/deletion.tsx';
import { SetUp } from './set-up/set-up.tsx';
import { askedView } from './view.ts';
import { l, leagueWording as wording, s, t } from '../words.ts';

export default function Leagues() {
  const [archived, setArchived] = useState(false);
  const [deleted, showDeleted] = useState(false);
  const { after, buttons } = usePaging(archived);
  const { data, ...source } = useQuery(LeaguesDocument, { archived, after }, useTick(10_000));
  const { server } = useServer(source.stale);
  const action = useAction();
  const isNew = askedView === 'new' && server && runs(server);
  return (
    <Page title={isNew ? l.newLeague : t.leagues} class="office league" {...{ source, action, wording }}>
      {isNew && <SetUp server={server} action={action} />}
      {!isNew && server && data && (
        <div class="card">
          {data.leagues.nodes.length === 0 && <p class="muted">{l.noLeagues}</p>}
          <ul class="rows">
            {data.leagues.nodes.map(({ id, name, weekCount, latestWeek }) => (
              <li key={id}>
                <a href={linkTo(leaguePath(id))}>
                  <strong class="wrap">{name}</strong>
                  <span class="muted">
                    {latestWeek ? l.weekOf(latestWeek.number, weekCount) : l.notBegun}
                  </span>
                </a>
              </li>
            ))}
          </ul>
          {buttons(data.leagues.pageInfo)}
          <div class="buttons">
            {runs(server) && (
              <a class="button primary" href={linkTo(leaguesPath, { view: 'new' })}>
                {l.newLeague}
              </a>
            )}
            <button aria-pressed={archived} onClick={() => setArchived(!archived)}>
              {l.archivedLeagues}
            </button>
            {readsAll(server) && (
              <button aria-pressed={deleted} onClick={() => showDeleted(!deleted)}>
                {s.deletedLeagues}
              </button>
            )}
          </div>
          {deleted && (
            <DeletedList game="LEAGUE" onRestore={runs(server) ? (id) => restore(action, id) : undefined} />
          )}
        </div>
      )}
    </Page>
  );
}
