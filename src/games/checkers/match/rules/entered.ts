import type { CommandOf } from './commands.ts';
import { endOf, type End } from './ending.ts';
import type { Event } from './events.ts';
import { storedIn, type Match, type State } from './match.ts';
import { playerOf } from './side.ts';
import { variants } from './variant.ts';

// A game that was played over the board, and entered afterwards. Its tournament has the last word on it.

/** How a game with these moves ends, given the organiser's result. A scoresheet may stop early, or go on past a draw. */
export function endAfter(game: Pick<Match, 'variant' | 'start' | 'moves' | 'position'>, given: End): End {
  const onBoard = endOf(variants[game.variant], game.position, game.moves, game.start);
  if (!onBoard || given.ending !== 'RECORDED') return given;
  if (onBoard.result === given.result) return onBoard;
  return onBoard.result === 'DRAW' ? given : { ...given, ending: 'ADJUDICATED' };
}

export function followBoard(
  state: State,
  command: CommandOf<'amendEntry' | 'reseatEntry' | 'dropEntry'>,
): Event | null {
  const match = command.type === 'reseatEntry' ? storedIn(state) : state.match;
  if (!match?.entered) return null;
  switch (command.type) {
    case 'amendEntry': {
      // Even one that changes nothing is stored, since an older one may still be on its way.
      const { asOf, end, ratingChanges } = command;
      if (asOf <= match.entered.asOf) return null;
      return { type: 'EntryAmended', asOf, outcome: endAfter(match, end), ratingChanges };
    }
    case 'reseatEntry': {
      const { side, person, name } = command;
      const stays = match.rated ?? playerOf(match, side).person === person;
      return stays ? null : { type: 'SideGiven', side, person, name };
    }
    case 'dropEntry':
      return { type: 'MatchRemoved', undone: true };
  }
}
