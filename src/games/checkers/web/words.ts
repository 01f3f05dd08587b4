import { wordsOf } from '#web/browser/language.ts';
import type en from './words/en.ts';

export const {
  general: t,
  lobby: l,
  ladder: r,
  archive: a,
  study: s,
  tournament: n,
  engines: engineWords,
  overTheBoard: w,
  scoresheetRefusals,
  pdn: p,
  pdnProblems,
  pdnAssumptions,
  pdnRefusals,
  moveRules,
  matchRefusals: wording,
  lobbyRefusals,
  archiveRefusals,
  tournamentRefusals,
} = wordsOf<typeof en>('checkers');

export const variantOptions = Object.entries(t.variants);
