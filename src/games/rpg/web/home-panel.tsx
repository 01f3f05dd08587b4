import { useState } from 'preact/hooks';
import { useQuery, useTick } from '#web/browser/hooks.ts';
import { ArenasDocument } from '#web/generated/graphql.ts';
import { ArenaRows } from './arena-rows.tsx';
import { t } from './words.ts';

const firstShown = 6;
const mostShown = 200;

export default function ArenasInPlay() {
  const [first, setFirst] = useState(firstShown);
  const { nodes: arenas, pageInfo } = useQuery(ArenasDocument, { first }, useTick(5000)).data?.arenas ?? {};
  return (
    <>
      <ArenaRows arenas={arenas} />
      {pageInfo?.hasNextPage && first < mostShown && (
        <button onClick={() => setFirst(Math.min(mostShown, 4 * first))}>{t.moreArenas}</button>
      )}
    </>
  );
}
