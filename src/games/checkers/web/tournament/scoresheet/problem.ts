import type { Refusal } from '#client/index.ts';
import { explain } from '#web/browser/refusals.ts';
import type { refuseMoves } from '../../../tournament/rules/over-the-board/refusals.ts';
import { worded } from '../../pdn/report.tsx';
import { pdnProblems, scoresheetRefusals, t, tournamentRefusals, w } from '../../words.ts';

function unreadMove({
  number,
  side,
  problem,
  about,
}: ReturnType<typeof refuseMoves.unread>['details']): string {
  const why = worded(pdnProblems, { reason: problem, details: about });
  return problem === 'BAD_MOVE' ? why : `${w.atMove(number, t.sides[side])} ${why}`;
}

const wording = { ...tournamentRefusals, ...scoresheetRefusals, 'unread-move': unreadMove };

/** Why some moves cannot be entered. */
export const problemText = (refusal: Pick<Refusal, 'code' | 'details'>) => explain(refusal, wording);
