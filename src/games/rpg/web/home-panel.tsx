import { useState } from 'preact/hooks';
import { useQuery, useTick } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { ArenasDocument } from '#web/generated/graphql.ts';
import { arenaPath } from './entities.ts';
import { t } from './words.ts';

const firstShown = 6;
const mostShown = 200;

export default function ArenasInPlay() {
  const [first, setFirst] = useState(firstShown);
  const { nodes: arenas, pageInfo } = useQuery(ArenasDocument, { first }, useTick(5000)).data?.arenas ?? {};
  return (
    <>
      {arenas?.length === 0 && <p class="muted">{t.noArenas}</p>}
      <ul class="rows">
        {arenas?.map(({ id, standings }) => (
          <li key={id}>
            <a class="stacked" href={linkTo(arenaPath(id))}>
              <strong>{t.arena(id)}</strong>
              <span class="clip muted">{standings.map(({ character }) => character.name).join(' · ')}</span>
            </a>
          </li>
        ))}
      </ul>
      {pageInfo?.hasNextPage && first < mostShown && (
        <button onClick={() => setFirst(Math.min(mostShown, 4 * first))}>{t.moreArenas}</button>
      )}
    </>
  );
}
