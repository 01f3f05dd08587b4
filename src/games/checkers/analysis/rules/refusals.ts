import { bad, barred, overLimit, stale, type RefusalTable } from '#contract/refusal.ts';

export const refuse = {
  unfinished: () => stale('unfinished-match').saying('A match can be analysed once it is over.'),
  tooLong: (plies: number, limit: number) =>
    overLimit('too-long-to-analyse', { plies, limit }).saying(
      `A match of up to ${limit} plies can be analysed, and this one has ${plies}.`,
    ),
  ownAnalyses: (limit: number) =>
    overLimit('own-analyses', { limit }).saying(
      `You have ${limit} analyses under way, which is the most. Wait for one to finish, or remove it.`,
    ),
  hourlyAnalyses: (limit: number, minutes: number) =>
    overLimit('hourly-analyses', { limit, minutes }).saying(
      `You may ask for ${limit} analyses an hour. Try again in ${minutes} min.`,
    ),
  backlogFull: (limit: number) =>
    overLimit('analysis-backlog', { limit }).saying(
      `The server has ${limit} analyses under way, which is the most. Try again in a few minutes.`,
    ),
  othersAnalysis: () =>
    barred('others-analysis').saying(
      'Only whoever asked for an analysis, the desk and the operator may remove it.',
    ),
  notMarked: (ply: number) =>
    bad('ply', 'not-marked', { ply }).saying(
      `The analysis has marked no move at ply ${ply}, so there is none to try again.`,
    ),
} satisfies RefusalTable;
