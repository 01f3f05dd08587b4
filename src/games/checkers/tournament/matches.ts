import type { Server } from '#api/trusted.ts';
import { arrangeMatch } from '../match/arrange.ts';
import { matchKind } from '../match/kind.ts';
import type { TournamentBoard } from '../match/rules/arrangement.ts';
import type { SetUp } from '../match/rules/commands.ts';
import type { End } from '../match/rules/ending.ts';
import { tournamentKind } from './kind.ts';
import type { BoardResult, Tournament } from './rules/tournament.ts';
import { awaitsMatch, type CallOff } from './tasks.ts';

// What a tournament and its matches tell each other. Each may be done any number of times, by a task or by a call.

function setUpOf({ settings, entrants }: Tournament, board: TournamentBoard): SetUp {
  const { name: event, variant, clock, rated, waitSeconds } = settings;
  const [black, white] = [board.black, board.white].map((number) => {
    const { name, person, bot } = entrants[number - 1] ?? {};
    return { name, person, bot };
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
  const { tournament } = (await server.read(tournamentKind, id)).state;
  if (!tournament) return;
  for (const [index, { boards }] of tournament.rounds.entries()) {
    const round = index + 1;
    const making = [...boards.entries()]
      .filter(([, board]) => awaitsMatch(board))
      .map(async ([at, { match = '', white, black }]) => {
        await arrangeMatch(
          server,
          match,
          setUpOf(tournament, { tournament: id, round, number: at + 1, white, black }),
        );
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
  const { tournament } = (await server.read(tournamentKind, board.tournament)).state;
  if (!tournament) return;
  await arrangeMatch(server, match, setUpOf(tournament, board));
  await server.execute(matchKind, match, { type: 'callOff', end });
}

/** A match that has no result leaves its board to the organiser. */
function boardResultOf({ result, ending }: End): BoardResult | undefined {
  if (result === 'NO_RESULT') return undefined;
  if (ending !== 'FORFEIT') return result;
  return result === 'WHITE_WON' ? 'WHITE_BY_FORFEIT' : 'BLACK_BY_FORFEIT';
}

export async function reportResult(server: Server, id: string): Promise<void> {
  const { board, end } = (await server.read(matchKind, id)).state.match ?? {};
  const result = end && boardResultOf(end);
  if (board && result)
    await server.execute(tournamentKind, board.tournament, {
      type: 'report',
      round: board.round,
      match: id,
      result,
    });
}
