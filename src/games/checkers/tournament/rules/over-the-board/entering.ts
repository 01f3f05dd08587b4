import { dayOf } from '#contract/days.ts';
import type { Moment, Typed, Versioned } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import { sameData } from '#contract/same-data.ts';
import { endAfter } from '../../../match/rules/entered.ts';
import type { MatchEntered } from '../../../match/rules/events.ts';
import { makeFen } from '../../../match/rules/fen.ts';
import type { State as MatchState } from '../../../match/rules/match.ts';
import { notation } from '../../../match/rules/moves/move.ts';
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
import { changesForMatch } from './rating.ts';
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

/** The tournament's event, and that of the match which the moves become. The same moves keep their match, and so its analysis. */
function enterMoves(
  { id, state }: Pick<Versioned<State>, 'id' | 'state'>,
  match: string,
  earlier: MatchState | undefined,
  command: CommandOf<'enterMoves'>,
  moment: Moment,
): [Event | null, MatchEntered | null] | Refusal {
  const { tournament, deleted } = state;
  if (!tournament) return deleted ? refuse.deleted() : refuse.noTournament();
  const found = playedBoard(tournament, command);
  if (found instanceof Refusal) return found;
  const [{ board, result }, { round, board: number, byOrganiser }] = [found, command];
  const { name: event, variant } = tournament.settings;
  const sheet = readScoresheet(variant, command.moves);
  const refusal = refuseScoresheet(sheet, result);
  if (refusal) return refusal;
  const entry = { type: 'MovesEntered', round, board: number, match, byOrganiser } as const;
  const { entered, playersEntries = 0 } = board;
  const had = earlier?.match?.moves.map(notation);
  if (entered && entered.match === earlier?.id && sameData(had, sheet.moves.map(notation)))
    return [byOrganiser && !entered.byOrganiser ? { ...entry, match: entered.match } : null, null];
  if (!byOrganiser && playersEntries >= mostPlayersEntries) return refuseMoves.tooOften(mostPlayersEntries);
  const [black = {}, white = {}] = [board.black, board.white].map((entrant) => {
    const { name, person } = tournament.entrants[entrant - 1] ?? {};
    return { name, person };
  });
  const playedAt = board.ruledAt ?? moment.at;
  return [
    entry,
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
      ratingChanges: changesForMatch(tournament, round, board),
    },
  ];
}

/**
 * Takes the tournament and the stream of the new match, so that no board is ever without the match that it names. The
 * match that the board had comes third, and is only read.
 */
export function decideTogether(
  [own, match, earlier]: readonly Versioned<unknown>[],
  command: Command,
  moment: Moment,
): (Typed | null)[] | Refusal {
  if (command.type !== 'enterMoves' || !own || !match) throw new Error(`${command.type} changes one stream.`);
  if (match.version > 0) return refuseMatch.matchExists(match.id);
  const had = earlier?.state as MatchState | undefined;
  const events = enterMoves(own as Versioned<State>, match.id, had, command, moment);
  return events instanceof Refusal ? events : [...events, null];
}

export function removeMoves(tournament: Tournament, command: CommandOf<'removeMoves'>): Decision {
  const board = boardMeant(tournament, command);
  if (board instanceof Refusal) return board;
  if (!board.entered) return null;
  const { round, board: number, ifMatch = board.entered.match } = command;
  if (ifMatch.toLowerCase() !== board.entered.match) return refuseMoves.otherMoves(round, number);
  return { type: 'MovesRemoved', round, board: number };
}
