import { dayOf } from '#contract/days.ts';
import type { Moment, Typed, Versioned } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import { endAfter } from '../../../match/rules/entered.ts';
import type { MatchEntered } from '../../../match/rules/events.ts';
import { makeFen } from '../../../match/rules/fen.ts';
import { refuse as refuseMatch } from '../../../match/rules/refusals.ts';
import { variants } from '../../../match/rules/variant.ts';
import type { Command, CommandOf } from '../commands.ts';
import type { Decision, Event } from '../events.ts';
import { refuse } from '../refusals.ts';
import { boardMeant, boardOf, type Meant } from '../rounds.ts';
import {
  resultOf,
  wasPlayed,
  type Board,
  type PlayedResult,
  type State,
  type Tournament,
} from '../tournament.ts';
import { ratedGameAt } from './rating.ts';
import { refuseMoves } from './refusals.ts';
import { readScoresheet, refuseScoresheet } from './scoresheet.ts';

/** Each entry is a match of its own, and is stored for good. */
const mostPlayersEntries = 20;

/** A board that may have moves, with its result. */
export function playedBoard(
  tournament: Tournament,
  meant: Meant,
): { board: Board; result: PlayedResult } | Refusal {
  if (!tournament.settings.overTheBoard) return refuseMoves.onScreens();
  const board = boardMeant(tournament, meant);
  if (board instanceof Refusal) return board;
  const result = resultOf(board);
  return wasPlayed(result) ? { board, result } : refuseMoves.notPlayed(meant.round, meant.board);
}

/** The tournament's event, and that of the match which the moves become. */
function enterMoves(
  { id, state }: Pick<Versioned<State>, 'id' | 'state'>,
  match: string,
  command: CommandOf<'enterMoves'>,
  moment: Moment,
): [Event, MatchEntered] | Refusal {
  const { tournament, deleted } = state;
  if (!tournament) return deleted ? refuse.deleted() : refuse.noTournament();
  const found = playedBoard(tournament, command);
  if (found instanceof Refusal) return found;
  const [{ board, result }, { round, board: number, byOrganiser }] = [found, command];
  if (!byOrganiser && (board.playersEntries ?? 0) >= mostPlayersEntries)
    return refuseMoves.tooOften(mostPlayersEntries);
  const { name: event, variant } = tournament.settings;
  const sheet = readScoresheet(variant, command.moves);
  const [black = {}, white = {}] = [board.black, board.white].map((entrant) => {
    const { name, person } = tournament.entrants[entrant - 1] ?? {};
    return { name, person };
  });
  const playedAt = board.ruledAt ?? moment.at;
  return (
    refuseScoresheet(sheet, result) ?? [
      { type: 'MovesEntered', round, board: number, match, byOrganiser },
      {
        type: 'MatchEntered',
        variant,
        fen: makeFen(variants[variant], sheet.start),
        moves: sheet.moves,
        end: endAfter(sheet, { result, ending: 'RECORDED' }),
        black,
        white,
        tags: [
          { name: 'Event', value: event },
          { name: 'Round', value: String(round) },
          { name: 'Date', value: dayOf(playedAt, moment.timeZone ?? 'UTC').replaceAll('-', '.') },
        ],
        board: boardOf(id, state, round, number, board),
        playedAt,
        asOf: moment.version + 1,
        ratingChanges: ratedGameAt(tournament, round, board)?.changes ?? undefined,
      },
    ]
  );
}

/** Takes the tournament, and then the stream of the new match. So no board is ever without the match that it names. */
export function decideTogether(
  [own, match]: readonly Versioned<unknown>[],
  command: Command,
  moment: Moment,
): Typed[] | Refusal {
  if (command.type !== 'enterMoves' || !own || !match) throw new Error(`${command.type} changes one stream.`);
  if (match.version > 0) return refuseMatch.matchExists(match.id);
  return enterMoves(own as Versioned<State>, match.id, command, moment);
}

export function removeMoves(tournament: Tournament, command: CommandOf<'removeMoves'>): Decision {
  const board = boardMeant(tournament, command);
  if (board instanceof Refusal) return board;
  return board.entered ? { type: 'MovesRemoved', round: command.round, board: command.board } : null;
}
