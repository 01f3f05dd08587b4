import { needs } from '#api/access/needs.ts';
import type { Caller, Reader } from '#api/caller.ts';
import { trace } from '#people/person/find.ts';
import { toAskComputer } from '../computer/hints.ts';
import { matchKind } from '../match/kind.ts';
import type { Match } from '../match/rules/match.ts';
import type { CheckersSettings } from '../settings.ts';
import { analysisKind, backlogKind, withBacklog } from './kinds.ts';
import type { Analysis } from './rules/analysis.ts';
import { isHeldBy, type Asker } from './rules/backlog.ts';

/** A member counts as one holder, whichever of their links they use, and with whoever was merged into them. */
export async function askerOf({ permit, trusted }: Caller): Promise<Asker> {
  const { person, grants, runs: staff } = permit;
  const formerIds = person ? (await trace(trusted, person))?.formerIds : undefined;
  return { holder: person ?? grants[0]?.id ?? 'operator', formerIds, staff };
}

/** Removes a holder's unfinished analyses of matches that have been removed, which no page shows. */
export async function dropOutOfSight({ trusted }: Caller, asker: Asker): Promise<void> {
  const { unfinished } = (await trusted.read(backlogKind, 'all')).state;
  for (const { match } of unfinished.filter((each) => isHeldBy(each, asker)))
    if ((await trusted.read(matchKind, match)).state.deleted)
      await trusted.execute(analysisKind, match, { type: 'remove', ...asker }, withBacklog);
}

/** Refuses whoever may not store anything, or may not ask the computer. */
export async function toAskForAnalysis(caller: Caller, settings: CheckersSettings): Promise<void> {
  needs.writer(caller.permit);
  await toAskComputer(caller, settings);
}

/** It checks no access: whoever may read a match may read its analysis. */
export async function analysisOf(
  read: Reader['read'],
  { id, match }: { id: string; match: Match },
): Promise<Analysis | null> {
  return match.end ? (await read(analysisKind, id)).state.analysis : null;
}

/** As `analysisOf`, within what one operation may read. */
export const loadAnalysis = ({ trusted }: Caller, of: { id: string; match: Match }) =>
  analysisOf((kind, id) => trusted.load(kind, id), of);
