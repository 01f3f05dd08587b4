import { pages } from '../../pages.ts';
import { useAction, useQuery, useServer, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { runs } from '#web/browser/rights.ts';
import { TournamentsDocument } from '#web/generated/graphql.ts';
import { Page } from '#web/ui/page.tsx';
import { usePaging } from '#web/ui/paging.tsx';
import '../club.css';
import { TournamentLinks } from './links.tsx';
import { SetUp } from './set-up/set-up.tsx';
import { askedView } from './view.ts';
import { n, t, tournamentRefusals as wording } from '../words.ts';

export default function Tournaments() {
  const { after, buttons } = usePaging();
  const { data, ...source } = useQuery(TournamentsDocument, { after }, useTick(15_000));
  const { server } = useServer(source.stale);
  const action = useAction();
  const isNew = askedView === 'new' && runs(server);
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
    </Page>
  );
}
