import type { Server } from '#api/trusted.ts';
import { arrangeMatch } from '../match/arrange.ts';
import { matchKind } from '../match/kind.ts';
import type { TournamentBoard } from '../match/rules/arrangement.ts';
import type { SetUp } from '../match/rules/commands.ts';
import type { End } from '../match/rules/ending.ts';
import { tournamentKind } from './kind.ts';
import { boardOf } from './rules/rounds.ts';
import { keptIn, type BoardResult, type Tournament } from './rules/tournament.ts';
import { awaitsMatch, type CallOff } from './tasks.ts';

// What a tournament and its matches tell each other. Each may be done any number of times, by a task or by a call.

function setUpOf({ settings, entrants }: Tournament, board: TournamentBoard): SetUp {
  const { name: event, variant, clock, rated, waitSeconds } = settings;
  const [black, white] = [board.black, board.white].map((number) => {
    const { name, person, bot, engine } = entrants[number - 1] ?? {};
    return { name, person, bot, engine };
  });
  const tags = [
    { name: 'Event', value: event },
    { name: 'Round', value: String(board.round) },
    // A match with a clock writes this tag by itself.
    ...(clock ? [] : [{ name: 'TimeControl', value: '-' }]),
  ];
  return {
    variant,
    black,
    white,
    clock,
    tags,
    board,
    waitSeconds,
    rated: black?.person && white?.person ? rated : undefined,
  };
}

export async function makeMatches(server: Server, id: string): Promise<void> {
  const { state } = await server.read(tournamentKind, id);
  const { tournament } = state;
  if (!tournament) return;
  for (const [index, { boards }] of tournament.rounds.entries()) {
    const round = index + 1;
    const making = [...boards.entries()]
      .filter(([, board]) => awaitsMatch(board))
      .map(async ([at, { match = '', ...pair }]) => {
        await arrangeMatch(server, match, setUpOf(tournament, boardOf(id, state, round, at + 1, pair)));
        return match;
      });
    if (making.length > 0)
      await server.execute(tournamentKind, id, {
        type: 'matchesMade',
        round,
        matches: await Promise.all(making),
      });
  }
}

/** It makes the match first, so that a task that is still making it cannot leave it in play. */
export async function callOff(server: Server, { match, board, end }: CallOff): Promise<void> {
  const tournament = keptIn((await server.read(tournamentKind, board.tournament)).state);
  if (!tournament) return;
  if (end) {
    // Once the board has gone, its entrants' numbers and the tournament's id may be others'. So nobody is named.
    const stands = tournament.rounds[board.round - 1]?.boards[board.number - 1]?.match === match;
    const { variant } = tournament.settings;
    await arrangeMatch(server, match, stands ? setUpOf(tournament, board) : { variant, board });
    await server.execute(matchKind, match, { type: 'callOff', end });
  }
  await reportResult(server, match);
}

/** A match that was given no result leaves its board to the organiser. One in which both sides moved was played, however it ended. */
export function boardResultOf({ result, ending }: End, plies: number): BoardResult | undefined {
  if (ending !== 'FORFEIT' || plies >= 2) return result === 'NO_RESULT' ? undefined : result;
  if (result === 'NO_RESULT') return 'BOTH_FORFEIT';
  return result === 'WHITE_WON' ? 'WHITE_BY_FORFEIT' : 'BLACK_BY_FORFEIT';
}

/** The board is found by the match's id, so another tournament with the same id takes no notice. */
export async function reportResult(server: Server, match: string): Promise<void> {
  const { board, end, calledOff, moves = [] } = (await server.read(matchKind, match)).state.match ?? {};
  if (!board || !end) return;
  const [{ tournament, round }, result] = [board, boardResultOf(end, moves.length)];
  if (calledOff) await server.execute(tournamentKind, tournament, { type: 'calledOff', round, match });
  else if (result) await server.execute(tournamentKind, tournament, { type: 'report', round, match, result });
}
