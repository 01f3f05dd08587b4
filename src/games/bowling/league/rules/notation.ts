import { perfectGame } from './limits.ts';
import type { ScoreKind } from './terms.ts';

// How a score is typed in a grid or a spreadsheet. The pages import this too.

export interface Written {
  readonly kind: ScoreKind;
  readonly pins?: number | undefined;
}

/** 187 is bowled, T187 is for the team only, A is absent and V is vacant. */
export const writeScore = ({ kind, pins }: Written) =>
  ({ BOWLED: `${pins}`, TEAM_ONLY: `T${pins}`, ABSENT: 'A', VACANT: 'V' })[kind];

/** Undefined where the text is no score. */
export function readScore(given: string): Written | undefined {
  const text = given.trim().toLowerCase();
  if (/^(a|abs|absent|ausente|b|blind)$/.test(text)) return { kind: 'ABSENT' };
  if (/^(v|vac|vacant|vacancy|vag[ao])$/.test(text)) return { kind: 'VACANT' };
  const [, team, digits] = /^(t?) ?(\d{1,3})(?:[.,]0{1,2})?$/.exec(text) ?? [];
  if (digits === undefined || Number(digits) > perfectGame) return undefined;
  return { kind: team ? 'TEAM_ONLY' : 'BOWLED', pins: Number(digits) };
}
