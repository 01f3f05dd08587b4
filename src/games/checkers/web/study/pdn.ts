import { fenOf, startPosition, type Position } from '../../match/rules/position.ts';
import { variants } from '../../match/rules/variant.ts';
import { gameTypes } from '../../pdn/game-types.ts';
import { bracketed, makeMove, wrapped } from '../../pdn/move-text.ts';
import { numberInLine } from '../board/numbers.ts';
import { diagramOf, positionAfter } from '../board/positions.ts';
import type { Study } from './study.ts';
import { listOf, type Listed } from './tree.ts';

/** PDN 3.0, with each variation in brackets after the move that it replaces. */
export function studyPdn({ variant, start, tree }: Study): string {
  const rules = variants[variant];
  function wordsOf(line: readonly Listed[], from: Position): string[] {
    let position = from;
    return line.flatMap(({ move, ply, variations }, index) => {
      const before = position;
      position = positionAfter(variant, before, [move]);
      const number = numberInLine(variant, ply, move.side, line[index - 1]?.variations.length !== 0);
      return [
        number + makeMove(rules, before, move),
        ...variations.flatMap((other) => bracketed(wordsOf(other, before))),
      ];
    });
  }
  const usual = startPosition(rules);
  const tags = {
    Result: '*',
    GameType: gameTypes[variant],
    Variant: variant === 'HOUSE' && 'House',
    FEN: (start.cells !== usual.cells || start.turn !== usual.turn) && fenOf(diagramOf(variant, start)),
  };
  const header = Object.entries(tags).map(([name, value]) => (value ? `[${name} "${value}"]\n` : ''));
  return `${header.join('')}\n${wrapped([...wordsOf(listOf(tree), start), '*'])}\n`;
}
