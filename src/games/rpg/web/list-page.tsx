import { useQuery, useServer, useTick } from '#web/browser/hooks.ts';
import { runs } from '#web/browser/rights.ts';
import { ArenasDocument } from '#web/generated/graphql.ts';
import '#web/styles/office.css';
import { Page } from '#web/ui/page.tsx';
import { usePaging } from '#web/ui/paging.tsx';
import { ArenaRows } from './arena-rows.tsx';
import { OpenArena } from './open-arena.tsx';
import { t } from './words.ts';

const pageSize = 20;

export default function Arenas() {
  const { after, buttons } = usePaging();
  const { data, ...source } = useQuery(ArenasDocument, { first: pageSize, after }, useTick(5000));
  const { server } = useServer(source.stale);
  const arenas = data?.arenas.nodes;
  return (
    <Page title={t.arenas} class="office" source={source}>
      {arenas && server && (
        <>
          {runs(server) && (
            <section class="card">
              <h2>{t.start}</h2>
              <OpenArena listed={arenas.map(({ id }) => id)} />
            </section>
          )}
          <section class="card">
            <ArenaRows arenas={arenas} ifEmpty={t.noOne} />
            {buttons(data.arenas.pageInfo)}
          </section>
        </>
      )}
    </Page>
  );
}
