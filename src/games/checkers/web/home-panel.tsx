import { useState } from 'preact/hooks';
import { useQuery, useTick } from '#web/browser/hooks.ts';
import { explain } from '#web/browser/refusals.ts';
import { MatchesInPlayDocument } from '#web/generated/graphql.ts';
import { MatchLinks } from './match-links.tsx';
import { t } from './words.ts';

const firstShown = 4;
const mostShown = 200;

export default function MatchesInPlay() {
  const [first, setFirst] = useState(firstShown);
  const { data, refusal } = useQuery(MatchesInPlayDocument, { first }, useTick(5000));
  const matches = data?.matches.nodes;
  return (
    <>
      {refusal && refusal.code !== 'FORBIDDEN' && <p class="muted">{explain(refusal)}</p>}
      {matches?.length === 0 && <p class="muted">{t.noMatches}</p>}
      <MatchLinks matches={matches ?? []} />
      {data?.matches.pageInfo.hasNextPage && first < mostShown && (
        <button onClick={() => setFirst(Math.min(mostShown, 4 * first))}>{t.more}</button>
      )}
    </>
  );
}
