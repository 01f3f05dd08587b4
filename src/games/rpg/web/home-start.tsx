import { useQuery } from '#web/browser/hooks.ts';
import { ArenasDocument } from '#web/generated/graphql.ts';
import { OpenArena } from './open-arena.tsx';

export default function StartFight() {
  const arenas = useQuery(ArenasDocument, { first: 20 }).data?.arenas.nodes ?? [];
  return <OpenArena listed={arenas.map(({ id }) => id)} />;
}
