import { perfectGame } from './limits.ts';
import { isPresent, type ScoreKind } from './terms.ts';

// How a score is typed in a grid or a spreadsheet. The pages import this too.

export interface Written {
  readonly kind: ScoreKind;
  readonly pins?: number | undefined;
}

/** 187 is bowled, T187 is for the team only, A is absent and V is vacant. */
export const writeScore = ({ kind, pins }: Written) =>
  ({ BOWLED: `${pins}`, TEAM_ONLY: `T${pins}`, ABSENT: 'A', VACANT: 'V' })[kind];

/** League software marks a blind score, or one that is out of the average, with a letter beside its pins. */
const marks: Readonly<Record<string, ScoreKind>> = {
  '': 'BOWLED',
  t: 'TEAM_ONLY',
  i: 'TEAM_ONLY',
  a: 'ABSENT',
  b: 'ABSENT',
  v: 'VACANT',
};

/** Undefined where the text is no score. A blind's pins are dropped, since the rules give them. */
export function readScore(given: string): Written | undefined {
  const text = given.trim().toLowerCase();
  if (/^(a|abs|absent|ausente|b|blind)$/.test(text)) return { kind: 'ABSENT' };
  if (/^(v|vac|vacant|vacancy|vag[ao])$/.test(text)) return { kind: 'VACANT' };
  const [, before = '', digits, after = ''] =
    /^([a-z]?) ?(\d{1,3})(?:[.,]0{1,2})? ?([abv]?)$/.exec(text) ?? [];
  const kind = marks[before + after];
  if (!kind || digits === undefined || Number(digits) > perfectGame) return undefined;
  return isPresent({ kind }) ? { kind, pins: Number(digits) } : { kind };
}
