import type { Operation } from '#client/index.ts';
import { Ladder, refreshMs, type Rung } from '#people/web/ratings/ladder.tsx';
import { LadderTv } from '#people/web/ratings/tv.tsx';
import { ladderWords } from '#people/web/words.ts';
import { asked } from '#web/browser/asked.ts';
import { useQuery, useServer, useTick } from '#web/browser/hooks.ts';
import type { PagingFragment } from '#web/generated/graphql.ts';
import MissingPage from '#web/navigation/missing-page.tsx';
import '#web/styles/office.css';
import { keepAwake } from '#web/ui/awake.ts';
import { Page } from '#web/ui/page.tsx';
import { Share } from '#web/ui/share.tsx';
import { common } from '#web/words.ts';
import { ladderPath } from './paths.ts';
import { g } from './words.ts';

keepAwake();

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
  const loaded = useQuery(ladderOf(game), { after: asked.get('after') }, useTick(refreshMs));
  const { data, ...source } = loaded;
  const { server } = useServer(source.stale);
  if (source.refusal?.code === 'GRAPHQL_VALIDATION_FAILED') return <MissingPage />;
  const path = ladderPath(game);
  // A screen's token has its page, which need not say tv.
  if (asked.has('tv') || server?.grant?.page?.startsWith(path))
    return <LadderTv loaded={loaded} title={game} none={g.nobodyRated} />;
  const title = `${ladderWords.title} · ${game}`;
  const bar = <Share links={[{ label: common.tv, path: `${path}?tv`, watches: 'past' }]} about={title} />;
  return (
    <Page class="office" forTv {...{ title, source, bar }}>
      {data && server && <Ladder ladder={data.ladder} server={server} none={g.nobodyRated} />}
    </Page>
  );
}

export default function LadderPage({ id }: { id: string }) {
  return /^[a-z][a-z\d]*$/i.test(id) ? <GameLadder game={id.toLowerCase()} /> : <MissingPage />;
}
