import { useState } from 'preact/hooks';
import { pages } from '../../pages.ts';
import { useAction, useQuery, useServer, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { mutate } from '#web/browser/placar.ts';
import { readsAll, runs } from '#web/browser/rights.ts';
import { RestoreTournamentDocument, TournamentsDocument } from '#web/generated/graphql.ts';
import { DeletedList } from '#web/ui/deleted.tsx';
import { Page } from '#web/ui/page.tsx';
import { usePaging } from '#web/ui/paging.tsx';
import '../club.css';
import { TournamentLinks } from './links.tsx';
import { SetUp } from './set-up/set-up.tsx';
import { askedView } from './view.ts';
import { n, t, tournamentRefusals as wording } from '../words.ts';

export default function Tournaments() {
  const { after, buttons } = usePaging();
  const [restores, setRestores] = useState(0);
  const { data, ...source } = useQuery(TournamentsDocument, { after }, useTick(15_000) + restores);
  const { server } = useServer(source.stale);
  const action = useAction();
  const isNew = askedView === 'new' && runs(server);
  const restore = (tournament: string) =>
    void action
      .save(() => mutate(RestoreTournamentDocument, { tournament }), { text: n.restored })
      .then(() => setRestores((count) => count + 1));
  return (
    <Page title={isNew ? n.create : t.tournaments} class="office club" {...{ source, action, wording }}>
      {isNew && <SetUp action={action} />}
      {!isNew && server && data && (
        <div class="card">
          {runs(server) && (
            <a class="button primary" href={linkTo(pages.tournaments, { view: 'new' })}>
              {n.create}
            </a>
          )}
          {data.tournaments.nodes.length === 0 && <p class="muted">{n.none}</p>}
          <TournamentLinks tournaments={data.tournaments.nodes} />
          {buttons(data.tournaments.pageInfo)}
        </div>
      )}
      {!isNew && readsAll(server) && (
        <section class="card">
          <h2>{n.deletedOnes}</h2>
          <DeletedList key={restores} game="TOURNAMENT" onRestore={runs(server) ? restore : undefined} />
        </section>
      )}
    </Page>
  );
}
