import { needs } from '#api/access/needs.ts';
import type { Caller, Reader } from '#api/caller.ts';
import { toAskComputer } from '../computer/hints.ts';
import type { Match } from '../match/rules/match.ts';
import type { CheckersSettings } from '../settings.ts';
import { analysisKind } from './kinds.ts';
import type { Analysis } from './rules/analysis.ts';
import type { Asker } from './rules/backlog.ts';

/** A member counts as one holder, whichever of their links they use. */
export const askerOf = ({ permit }: Caller): Asker => ({
  holder: permit.person ?? permit.grants[0]?.id ?? 'operator',
  staff: permit.runs,
});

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
