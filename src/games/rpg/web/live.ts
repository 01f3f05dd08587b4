import { useMemo } from 'preact/hooks';
import { useLive } from '#web/browser/hooks.ts';
import { ArenaChangesDocument, type ArenaChangesSubscription } from '#web/generated/graphql.ts';
import { applied, type Arena } from './changes.ts';
import { guildColours, type Entity } from './entities.ts';
import { toldApart } from './names.ts';

export interface Hit {
  readonly version: number;
  readonly by: string;
  readonly target: string;
  readonly amount: number;
  readonly seenAt: number;
}

interface Followed {
  readonly arena: Arena;
  /** Those of the last moments. */
  readonly hits: readonly Hit[];
  /** How often the whole arena has come. Anything that was kept beside it may then be out of date. */
  readonly wholes: number;
}

const hitShownMs = 1200;
const mostHits = 40;

function folded(
  id: string,
  { arenaChanges: change }: ArenaChangesSubscription,
  earlier?: Followed,
): Followed {
  const seenAt = Date.now();
  const landed = change.brief.hits.map((hit) => ({
    ...hit,
    by: `${id}:${hit.by}`,
    target: `${id}:${hit.target}`,
    seenAt,
  }));
  const hits = [...(earlier?.hits ?? []), ...landed];
  return {
    arena: applied(earlier?.arena, change),
    hits: hits.filter((hit) => seenAt - hit.seenAt < hitShownMs).slice(-mostHits),
    wholes: (earlier?.wholes ?? 0) + Number(Boolean(change.whole)),
  };
}

export function useArena(id: string) {
  const fold = (result: ArenaChangesSubscription, earlier?: Followed) => folded(id, result, earlier);
  const { data, ...source } = useLive(ArenaChangesDocument, { id, resume: null as string | null }, fold, {
    resume: ({ arenaChanges }) => ({ resume: arenaChanges.cursor }),
    paceMs: 60,
  });
  const { arena: stored, hits = [], wholes = 0 } = data ?? {};
  const arena = useMemo(() => stored && toldApart(stored), [stored]);
  const entities = useMemo((): Entity[] => (arena ? [...arena.characters, ...arena.things] : []), [arena]);
  const colours = useMemo(() => guildColours(entities), [entities]);
  return { source, arena, wholes, field: { entities, colours, hits, rules: arena?.rules } };
}

/** All that is drawn of an arena. */
export type FieldOfPlay = ReturnType<typeof useArena>['field'];
