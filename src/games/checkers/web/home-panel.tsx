import { useState } from 'preact/hooks';
import { pages } from '../pages.ts';
import { useQuery, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { explain } from '#web/browser/refusals.ts';
import { readsAll, readsHistory, runs, type Server } from '#web/browser/rights.ts';
import { MatchesInPlayDocument } from '#web/generated/graphql.ts';
import { KeptLinks } from '#web/ui/links.tsx';
import { MatchLinks } from './match-links.tsx';
import { NewMatch } from './new-match.tsx';
import { PdnImport } from './pdn/import.tsx';
import { tournamentPath } from './tournament/paths.ts';
import { t } from './words.ts';

const firstShown = 4;
const mostShown = 200;

function ClubLinks({ server }: { server: Server }) {
  const [member, history] = [Boolean(server.person), readsHistory(server)];
  const inPlay = member || readsAll(server) || !server.privateReads;
  const shown = {
    lobby: inPlay,
    ladder: member || history,
    tournaments: inPlay,
    archive: history,
    study: true,
  };
  return (
    <nav class="buttons" aria-label={t.checkers}>
      {(Object.keys(shown) as (keyof typeof shown)[]).map(
        (page) =>
          shown[page] && (
            <a key={page} class="button" href={linkTo(pages[page])}>
              {t[page]}
            </a>
          ),
      )}
    </nav>
  );
}

export default function CheckersPanel({ server }: { server: Server }) {
  const [first, setFirst] = useState(firstShown);
  const { data, refusal } = useQuery(MatchesInPlayDocument, { first }, useTick(5000));
  const [importing, setImporting] = useState(false);
  const matches = data?.matches.nodes;
  return (
    <section class="card">
      <h2>{t.checkers}</h2>
      <KeptLinks sort={t.tournament} pathOf={tournamentPath} />
      <ClubLinks server={server} />
      {refusal && refusal.code !== 'FORBIDDEN' && <p class="muted">{explain(refusal)}</p>}
      {matches?.length === 0 && <p class="muted">{t.noMatches}</p>}
      <MatchLinks matches={matches ?? []} />
      {data?.matches.pageInfo.hasNextPage && first < mostShown && (
        <button onClick={() => setFirst(Math.min(mostShown, 4 * first))}>{t.more}</button>
      )}
      <h3>{t.newMatch}</h3>
      {runs(server) || server.person ? <NewMatch server={server} /> : <p class="muted">{t.deskStarts}</p>}
      {runs(server) && <button onClick={() => setImporting(true)}>{t.importPdn}</button>}
      {importing && <PdnImport onClose={() => setImporting(false)} />}
    </section>
  );
}
