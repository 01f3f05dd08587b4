import type { RowsOf, Wording } from '#contract/wording.ts';
import { moment } from '#web/browser/dates.ts';
import type { refuse } from '../../desk/rules/refusals.ts';
import { d, wording as laneWording } from '../words.ts';
import { timeOf } from './times.ts';

type Taken = RowsOf<Pick<typeof refuse, 'laneTaken'>>['details'];

/** The desk meets a lane's refusals as well as its own. LANE_TAKEN is put together here, as words know no time zone. */
export const wording: Wording = {
  ...laneWording,
  ...d.refusals,
  LANE_TAKEN: ({ alley, from, until, league }: Taken) =>
    d.laneTaken(alley, moment.format(from), timeOf(until), league !== null),
};
