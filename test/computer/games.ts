import { orThrow } from '../../src/contract/refusal.ts';
import { effortAt } from '../../src/games/checkers/computer/levels.ts';
import { questionAbout } from '../../src/games/checkers/computer/question.ts';
import { think } from '../../src/games/checkers/computer/search/think.ts';
import { decide, evolve, initial } from '../../src/games/checkers/match/rules/index.ts';

const stamp = { version: 0, at: 0 };
const apply = (state, command) => evolve(state, orThrow(decide(state, command, stamp)), stamp);

export const newMatch = (variant, fen = undefined, clock = undefined) =>
  apply(initial('test'), { type: 'createMatch', variant, fen, clock }).match;

export const play = (match, { from, via = undefined, to }) =>
  apply({ id: 'test', match }, { type: 'move', side: match.position.turn, from, via, to }).match;

/** Steps such as `1-5 32-28`. */
export const playSteps = (match, steps) =>
  steps
    .split(' ')
    .reduce((now, step) => play(now, { from: step.split('-')[0], to: step.split('-')[1] }), match);

/** Seeded, and with a clock that stands still, so that it is the same on every machine. */
export const ponder = (match, level, seed = 1, changes = {}) =>
  think({ ...questionAbout(match, effortAt(level)), ...changes, seed }, () => 0);

export function playOut(match, levels, seed = 1) {
  while (!match.end)
    match = play(match, ponder(match, levels[match.position.turn], seed + match.moves.length).move);
  return match;
}

export const clubVariants = ['ENGLISH', 'BRAZILIAN', 'RUSSIAN', 'INTERNATIONAL'];
