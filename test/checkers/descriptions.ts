import { house, makeBoard } from '../../src/games/checkers/rules/index.ts';

// Well-known games, described so that published figures test each of the generator's switches.

const numbered = ({ index }) => (index === undefined ? undefined : String(index + 1));
const club = {
  ...house,
  board: makeBoard(8, numbered),
  bottom: 'WHITE',
  first: 'WHITE',
  mustCapture: true,
  mustFinish: true,
};

export const english = { ...club, first: 'BLACK', menCaptureBackwards: false, farRowMidCapture: 'stops' };
export const russian = { ...club, kingsFly: true, farRowMidCapture: 'goes-on-as-king' };
export const brazilian = { ...club, kingsFly: true, mustTakeMost: true };
export const international = { ...brazilian, board: makeBoard(10, numbered), startingRows: 4 };
