import { useQuery, useServer, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { runs } from '#web/browser/rights.ts';
import { ArenasDocument } from '#web/generated/graphql.ts';
import '#web/styles/office.css';
import { Page } from '#web/ui/page.tsx';
import { usePaging } from '#web/ui/paging.tsx';
import { arenaPath } from './entities.ts';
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
            {arenas.length === 0 && <p class="muted">{t.noArenas}</p>}
            <ul class="rows">
              {arenas.map(({ id, standings }) => (
                <li key={id}>
                  <a class="stacked" href={linkTo(arenaPath(id))}>
                    <strong>{t.arena(id)}</strong>
                    <span class="clip muted">
                      {standings.map(({ character }) => character.name).join(' · ') || t.noOne}
                    </span>
                  </a>
                </li>
              ))}
            </ul>
            {buttons(data.arenas.pageInfo)}
          </section>
        </>
      )}
    </Page>
  );
}
