import type { Moment } from '#contract/kind.ts';
import type { CommandOf } from '../commands.ts';
import type { Decision, Event } from '../events.ts';
import { refuse } from '../refusals.ts';
import {
  entrantsAt,
  resultOf,
  wasPlayed,
  type Pair,
  type PlayedResult,
  type RatedGame,
  type Settings,
  type Tournament,
} from '../tournament.ts';

// A round is closed once it has had every result, unchanged, for the time that is left for corrections. Its games are
// then rated as they stand. Pairing the next round closes nothing, since new pairings are how most slips come to light.

export const usualCorrectionSeconds = 300;

export const ratesRounds = ({ rated, overTheBoard }: Settings) => rated === true && overTheBoard === true;

/** When each round that awaits only its time will close, by its number. None closes before an earlier one. */
export function closingTimes({ settings, rounds, createdAt }: Tournament): Map<number, number> {
  const times = new Map<number, number>();
  if (!ratesRounds(settings)) return times;
  const { correctionSeconds = usualCorrectionSeconds } = settings;
  let latest = 0;
  for (const [index, { boards, ratedAt, changedAt = createdAt }] of rounds.entries()) {
    if (ratedAt !== undefined) continue;
    if (!boards.every(resultOf)) break;
    latest = Math.max(latest, changedAt + 1000 * correctionSeconds);
    times.set(index + 1, latest);
  }
  return times;
}

const peopleAt = ({ entrants }: Tournament, { white, black }: Pair) =>
  [white, black].map((number) => entrants[number - 1]?.person);

const turned: Record<PlayedResult, PlayedResult> = {
  WHITE_WON: 'BLACK_WON',
  BLACK_WON: 'WHITE_WON',
  DRAW: 'DRAW',
};

/**
 * What the ratings have of these two in this round, as people or as entrants. If it was paired again since, they may have
 * changed sides. With `samePeople`, it was rated for those who the entrants are now.
 */
export function ratedGameAt(
  tournament: Tournament,
  round: number,
  pair: Pair,
): (Pick<RatedGame, 'result' | 'changes'> & { readonly samePeople: boolean }) | undefined {
  const [people, entrants] = [peopleAt(tournament, pair), entrantsAt(tournament, pair)];
  const games = tournament.ratedGames?.[round - 1] ?? [];
  const has = (game: RatedGame, side: number, place: number) =>
    [game.white, game.black][side] === people[place] || game.entrants[side] === entrants[place];
  const own = games.find(({ white, black }) => people.includes(white) && people.includes(black));
  const game =
    own ?? games.find((each) => [0, 1].some((side) => has(each, side, 0) && has(each, 1 - side, 1)));
  if (!game) return undefined;
  const [{ result, changes }, samePeople] = [game, game === own];
  const sameSides = samePeople ? game.white === people[0] : has(game, 0, 0) && has(game, 1, 1);
  if (sameSides) return { result, changes, samePeople };
  const swapped = changes && { white: changes.black, black: changes.white };
  return { result: turned[result], changes: swapped, samePeople };
}

/** A board's match is that of its entrants' present people, so it shows no change of anyone else's rating. */
export function changesForMatch(tournament: Tournament, round: number, pair: Pair) {
  const game = ratedGameAt(tournament, round, pair);
  return game?.samePeople ? (game.changes ?? undefined) : undefined;
}

function close(tournament: Tournament, through: number, { newId }: Moment): Event {
  const games = tournament.rounds.slice(0, through).flatMap(({ boards, ratedAt }, index) =>
    (ratedAt === undefined ? boards : []).flatMap((board, place) => {
      const [round, result] = [index + 1, resultOf(board)];
      const counts = wasPlayed(result) && peopleAt(tournament, board).every(Boolean);
      return counts && !ratedGameAt(tournament, round, board)
        ? { round, board: place + 1, game: newId(), result }
        : [];
    }),
  );
  return { type: 'RoundsClosed', through, games };
}

export function closeDueRounds(tournament: Tournament, moment: Moment): Decision {
  const [through] = [...closingTimes(tournament)].findLast(([, at]) => at <= moment.at) ?? [];
  return through ? close(tournament, through, moment) : null;
}

export function rateRound(
  tournament: Tournament,
  { round }: CommandOf<'rateRound'>,
  moment: Moment,
): Decision {
  const { settings, rounds } = tournament;
  if (!ratesRounds(settings)) return refuse.notRatedByRound();
  if (round > rounds.length) return refuse.noSuch('round', round);
  if (rounds[round - 1]?.ratedAt !== undefined) return null;
  for (const [index, { boards, ratedAt }] of rounds.slice(0, round).entries()) {
    const open = boards.flatMap((board, place) => (resultOf(board) ? [] : place + 1));
    if (ratedAt === undefined && open.length > 0) return refuse.roundUnfinished(index + 1, open);
  }
  return close(tournament, round, moment);
}

/** The games of closed rounds that the ratings do not have yet, round by round. */
export const owedRatings = ({ ratedGames = [] }: Tournament) =>
  ratedGames.flatMap((all, index) => {
    const games = all.filter(({ changes }) => changes === undefined);
    return games.length > 0 ? { round: index + 1, games } : [];
  });

/** Games are known by their ids, so another tournament with the same id takes no notice. */
export function gamesRated(
  tournament: Tournament,
  { round, games: told }: CommandOf<'gamesRated'>,
): Decision {
  const owed = owedRatings(tournament).find((each) => each.round === round)?.games ?? [];
  const games = told.filter(({ game }) => owed.some(({ id }) => id === game));
  return games.length > 0 ? { type: 'GamesRated', round, games } : null;
}
