import type { Operation } from '#client/index.ts';
import { Ladder, type Rung } from '#people/web/ratings/ladder.tsx';
import { ladderWords } from '#people/web/words.ts';
import { useQuery, useServer, useTick } from '#web/browser/hooks.ts';
import type { PagingFragment } from '#web/generated/graphql.ts';
import MissingPage from '#web/navigation/missing-page.tsx';
import '#web/styles/office.css';
import { Page } from '#web/ui/page.tsx';
import { g } from './words.ts';

const refreshMs = 5000;

type LadderOperation = Operation<
  { ladder: { nodes: Rung[]; pageInfo: PagingFragment } },
  { after: string | null }
>;

/** Its field is in no schema until the game is loaded, so codegen cannot write it. */
const ladderOf = (game: string): LadderOperation => `query GameLadder($after: String) {
  ladder: ${game}Ladder(first: 100, after: $after) {
    nodes { person { id name } rating { value provisional games } }
    pageInfo { hasNextPage endCursor }
  }
}`;

function GameLadder({ game }: { game: string }) {
  const after = new URLSearchParams(location.search).get('after');
  const { data, ...source } = useQuery(ladderOf(game), { after }, useTick(refreshMs));
  const { server } = useServer(source.stale);
  if (source.refusal?.code === 'GRAPHQL_VALIDATION_FAILED') return <MissingPage />;
  return (
    <Page title={`${ladderWords.title} · ${game}`} class="office" source={source}>
      {data && server && <Ladder ladder={data.ladder} server={server} none={g.nobodyRated} />}
    </Page>
  );
}

export default function LadderPage({ id }: { id: string }) {
  return /^[a-z][a-z\d]*$/i.test(id) ? <GameLadder game={id.toLowerCase()} /> : <MissingPage />;
}
