import { enumOf } from '#api/graphql/enums.ts';
import type { Ending, Result, Side, VariantName } from '../rules/index.ts';
import type { EngineCause } from '../rules/engines.ts';
import type { Status } from '../rules/match.ts';

export const VariantEnum = enumOf<VariantName>('Variant', 'The rules and board of a checkers match.', {
  HOUSE:
    'On 8x8. Capturing is optional, may go backwards and may stop after any jump. Kings step one square.',
  ENGLISH: 'On squares 1 to 32. Men capture only forwards, and kings step one square.',
  BRAZILIAN: 'On a1 to h8. Kings fly, and the capture that takes the most pieces is compulsory.',
  RUSSIAN: 'On a1 to h8. Kings fly, any capture may be chosen, and a man is crowned in mid-capture.',
  INTERNATIONAL:
    'On 10x10, squares 1 to 50. Kings fly, and the capture that takes the most pieces is compulsory.',
});

export const SideEnum = enumOf<Side>('Side', 'One of the two players of a match.', {
  BLACK: 'It moves first in HOUSE and ENGLISH.',
  WHITE: 'It moves first in BRAZILIAN, RUSSIAN and INTERNATIONAL.',
});

export const StatusEnum = enumOf<Status>('MatchStatus', 'Whether a match goes on.', {
  PLAYING: 'One side is to move.',
  FINISHED: 'It has a result, and takes no more moves.',
});

export const ResultEnum = enumOf<Result>('MatchResult', 'Who won a finished match.', {
  BLACK_WON: 'WHITE lost.',
  WHITE_WON: 'BLACK lost.',
  DRAW: 'The sides share the point.',
  NO_RESULT: 'It ended with neither a winner nor a draw.',
});

export const EndingEnum = enumOf<Ending>('Ending', 'How a match came to its result.', {
  NO_PIECES: 'The loser has no piece left.',
  NO_MOVES: 'The loser was to move and could not.',
  RESIGNATION: 'The loser gave up.',
  AGREEMENT: 'Both sides offered a draw.',
  MOVE_LIMIT: 'Too many moves made no progress: in HOUSE, 20 king moves in a row without a capture.',
  REPETITION: 'A position stood for the third time with the same side to move.',
  TIME: "The loser's flag fell.",
  RECORDED: 'An imported or an entered game has this result, which its board alone does not explain.',
  ADJUDICATED: 'The organiser gave the result.',
  ABORTED:
    'Nobody lost: a side left before both had moved, its round was taken back, or a flag fell while a server that did not give such time back was away.',
  FORFEIT:
    'The loser made no first move in the waiting time, withdrew from the tournament, is an engine that failed, or was ruled to have forfeited. With NO_RESULT, neither side opened the board.',
});

export const EngineCauseEnum = enumOf<EngineCause>('EngineCause', 'How an engine failed.', {
  NOT_STARTED: 'Its program could not be started, or never became ready.',
  CRASHED: 'It ended in the middle of a search.',
  HUNG: 'It gave no answer in its time, nor when it was told to stop.',
  FLOODED: 'It wrote more than is read of an engine.',
  ILLEGAL_MOVE: 'Its answer was not a legal move.',
  MISSING: "It is no longer in any node's settings.",
  NO_SCORE: 'In an analysis, it gave a move and no score.',
});
