import type { Move } from '../../match/rules/moves/move.ts';
import { applyMove, type Position } from '../../match/rules/position.ts';
import type { AlphaBeta } from './alpha-beta.ts';
import type { Choice } from './choose.ts';
import { rulesMove } from './rules-move.ts';
import { isDecisive, WON } from './score.ts';
import { placeIn } from './transposition-table.ts';

/** A line goes on past this only to finish an exchange. */
const longest = 16;

/** The chosen move and the play that the search expects after it. It leaves the search at the line's end. */
export function expectedLine(search: AlphaBeta, root: Position, choice: Choice): [Move, ...Move[]] {
  const { generator, line, known, variant } = search;
  const moves: Move[] = [];
  let position = root;
  search.resume();
  for (let place: number | undefined = choice.place; place !== undefined;) {
    const move = rulesMove(generator, place, position);
    moves.push(move);
    position = applyMove(variant, position, move);
    search.make(place);

    const start = generator.moves.size;
    const count = line.pliesLeft > 0 && !line.repeats() ? generator.generate() : 0;
    const mustCapture = count > 0 && variant.mustCapture && generator.moves.taken(start) !== 0;
    const entry = known.find(line.low, line.high);
    if (count === 0 || (moves.length >= longest && !mustCapture)) place = undefined;
    else if (entry !== 0 && placeIn(entry) < count) place = start + placeIn(entry);
    // Nothing is stored of the last captures, or of an ending that has a table.
    else place = mustCapture || isDecisive(choice.score) ? bestAtAGlance(search, start, count) : undefined;
  }
  return moves as [Move, ...Move[]];
}

function bestAtAGlance(search: AlphaBeta, start: number, count: number): number {
  const scores = Array.from({ length: count }, (_, each) => search.scoreOf(start + each, 0, -WON, WON));
  return start + scores.indexOf(Math.max(...scores));
}
