import { formerAfter, stillDeleted } from '#contract/deletion.ts';
import type { Stamp } from '#contract/kind.ts';
import { playerOf, sides } from '../../match/rules/side.ts';
import type { Event } from './events.ts';
import {
  entrantsAt,
  having,
  keptIn,
  type Board,
  type Entrant,
  type Round,
  type State,
  type Tournament,
} from './tournament.ts';

export function evolve(state: State, event: Event, { version, at }: Stamp): State {
  if (event.type === 'TournamentCreated') {
    const { settings, entrants } = event;
    const tournament = { settings, entrants, rounds: [], createdAt: at, changedAt: at };
    return { tournament, former: formerAfter(state) };
  }
  const [was, { deleted, former }] = [keptIn(state), state];
  if (!was) throw new Error('the tournament was never created');
  if (event.type === 'TournamentRestored') return { tournament: was, former };
  if (event.type === 'TournamentDeleted')
    return { tournament: null, former, deleted: { version, at, name: was.settings.name, kept: was } };
  const tournament = { ...was, ...changesBy(event, was, at), changedAt: at };
  // A deleted tournament still hears from its matches.
  return deleted ? { ...state, deleted: stillDeleted(deleted, tournament, version) } : { tournament, former };
}

const withHalfPoint = (entrants: readonly Entrant[], whose: Round['lapsed'], round: number, has: boolean) =>
  entrants.map((each, index) =>
    whose?.includes(index + 1) ? { ...each, halfPointByes: having(each.halfPointByes, round, has) } : each,
  );

const withMatch = (entrants: readonly Entrant[], board: Board, match: string) =>
  entrants.map((each, index) => {
    const side = sides.find((one) => playerOf(board, one) === index + 1);
    return side ? { ...each, enteredIn: [...(each.enteredIn ?? []), { match, side }] } : each;
  });

function changesBy(
  event: Exclude<Event, { type: 'TournamentCreated' | 'TournamentDeleted' | 'TournamentRestored' }>,
  tournament: Tournament,
  at: number,
): Partial<Tournament> {
  const { entrants, rounds, field } = tournament;
  const entrant = (number: number, change: (was: Entrant) => Entrant) => ({
    entrants: replaced(entrants, number, change),
  });
  const boards = (
    round: number,
    changes: readonly (readonly [number, Partial<Board>])[],
    more: Partial<Round> = { changedAt: at },
  ) => ({
    rounds: replaced(rounds, round, (was) => ({
      ...was,
      ...more,
      boards: changes.reduce(
        (all, [number, change]) => replaced(all, number, (board) => ({ ...board, ...change })),
        was.boards,
      ),
    })),
  });
  const boardAt = ({ round, board }: { round: number; board: number }) =>
    rounds[round - 1]?.boards[board - 1];
  const joining = (number: number) => (field && !field.includes(number) ? { field: [...field, number] } : {});

  switch (event.type) {
    case 'TournamentChanged':
      return { settings: event.settings };
    case 'EntrantAdded':
      return {
        ...(event.entrant > entrants.length
          ? { entrants: [...entrants, event.entry] }
          : entrant(event.entrant, () => ({ ...event.entry, since: at }))),
        ...joining(event.entrant),
      };
    case 'EntrantChanged':
      return entrant(event.entrant, (was) => ({
        ...was,
        rating: undefined,
        person: undefined,
        ...event.entry,
      }));
    case 'EntrantRemoved': {
      const removed = { inField: field?.includes(event.entrant) ?? false };
      return {
        ...entrant(event.entrant, (was) => ({ ...was, removed })),
        field: field?.filter((each) => each !== event.entrant),
      };
    }
    case 'EntrantRestored':
      return {
        ...entrant(event.entrant, (was) => ({ ...was, removed: undefined })),
        ...(event.joins && joining(event.entrant)),
      };
    case 'EntrantWithdrew':
    case 'EntrantReadmitted': {
      const withdrawn = event.type === 'EntrantWithdrew' || undefined;
      return {
        ...entrant(event.entrant, (was) => ({ ...was, withdrawn })),
        ...(event.board && boards(rounds.length, [[event.board, { forfeited: event.forfeited }]])),
        ...(!withdrawn && joining(event.entrant)),
      };
    }
    case 'SittingOutChanged':
      return entrant(event.entrant, (was) => ({
        ...was,
        sitsOut: event.rounds,
        halfPointByes: event.halfPointByes,
      }));
    case 'RoundPaired':
      return {
        entrants: withHalfPoint(entrants, event.lapsed, event.round, false).map((each, index) =>
          event.withdrew?.includes(index + 1) ? { ...each, withdrawn: true } : each,
        ),
        rounds: [...rounds, { boards: event.boards, bye: event.bye, lapsed: event.lapsed, changedAt: at }],
        field: event.field ?? field,
      };
    case 'RoundTakenBack':
      return {
        entrants: withHalfPoint(entrants, rounds[event.round - 1]?.lapsed, event.round, true),
        rounds: rounds.slice(0, event.round - 1),
        field: event.round > 1 ? field : undefined,
      };
    case 'RoundStarted':
      return boards(
        event.round,
        event.matches.map(({ board, match }) => [board, { match, made: undefined, calledOff: undefined }]),
      );
    case 'MatchesMade':
      return boards(
        event.round,
        event.boards.map((board) => [board, { made: true }]),
      );
    case 'BoardReopened':
      return boards(event.round, [[event.board, { calledOff: true }]]);
    case 'BoardPlayed':
      return boards(event.round, [[event.board, { played: event.result }]]);
    case 'BoardRuled':
      return boards(event.round, [
        [event.board, { ruled: event.result, ruledAt: boardAt(event)?.ruledAt ?? at }],
      ]);
    case 'RoundsClosed':
      return closed(tournament, event, at);
    case 'GamesRated':
      return rated(tournament, event);
    // Moves change no result, so they do not put the round's rating off.
    case 'MovesEntered': {
      const [{ match, byOrganiser }, was] = [event, boardAt(event)];
      const playersEntries = (was?.playersEntries ?? 0) + (byOrganiser ? 0 : 1);
      const entered = { match, byOrganiser };
      return {
        ...boards(event.round, [[event.board, { entered, playersEntries }]], {}),
        ...(was && was.entered?.match !== match && { entrants: withMatch(entrants, was, match) }),
      };
    }
    case 'MovesRemoved':
      return boards(event.round, [[event.board, { entered: undefined }]], {});
  }
}

function closed(
  tournament: Tournament,
  { through, games }: Extract<Event, { type: 'RoundsClosed' }>,
  at: number,
): Partial<Tournament> {
  const { entrants, rounds, ratedGames = [] } = tournament;
  const all = Array.from({ length: Math.max(through, ratedGames.length) }, (_, index) => [
    ...(ratedGames[index] ?? []),
  ]);
  for (const { round, board, game, result } of games) {
    const pair = rounds[round - 1]?.boards[board - 1];
    const [white, black] = [pair?.white, pair?.black].map((number = 0) => entrants[number - 1]?.person);
    if (!pair || !white || !black)
      throw new Error(`board ${board} of round ${round} does not have two people`);
    all[round - 1]?.push({ id: game, white, black, entrants: entrantsAt(tournament, pair), result, at });
  }
  return {
    rounds: rounds.map((each, index) => (index < through ? { ratedAt: at, ...each } : each)),
    ratedGames: all,
  };
}

function rated(
  { ratedGames = [] }: Tournament,
  { round, games }: Extract<Event, { type: 'GamesRated' }>,
): Partial<Tournament> {
  const told = new Map(games.map(({ game, changes = null }) => [game, { changes }]));
  return {
    ratedGames: replaced(ratedGames, round, (was) => was.map((each) => ({ ...each, ...told.get(each.id) }))),
  };
}

function replaced<T>(list: readonly T[], number: number, change: (was: T) => T): readonly T[] {
  const was = list[number - 1];
  if (was === undefined) throw new Error(`it names number ${number} of ${list.length}`);
  return list.with(number - 1, change(was));
}
