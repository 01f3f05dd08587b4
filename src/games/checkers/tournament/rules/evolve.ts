import type { Stamp } from '#contract/kind.ts';
import type { Event } from './events.ts';
import type { Board, Entrant, State, Tournament } from './tournament.ts';

export function evolve({ tournament }: State, event: Event, { at }: Stamp): State {
  if (event.type === 'TournamentCreated') {
    const { settings, entrants } = event;
    return { tournament: { settings, entrants, rounds: [], createdAt: at, changedAt: at } };
  }
  if (!tournament) throw new Error('the tournament was never created');
  return { tournament: { ...tournament, ...changesBy(event, tournament), changedAt: at } };
}

function changesBy(
  event: Exclude<Event, { type: 'TournamentCreated' }>,
  tournament: Tournament,
): Partial<Tournament> {
  const { entrants, rounds, field } = tournament;
  const entrant = (number: number, change: (was: Entrant) => Entrant) => ({
    entrants: replaced(entrants, number, change),
  });
  const boards = (round: number, changes: readonly (readonly [number, Partial<Board>])[]) => ({
    rounds: replaced(rounds, round, (was) => ({
      ...was,
      boards: changes.reduce(
        (all, [number, change]) => replaced(all, number, (board) => ({ ...board, ...change })),
        was.boards,
      ),
    })),
  });
  const joining = (number: number) => (field && !field.includes(number) ? { field: [...field, number] } : {});

  switch (event.type) {
    case 'TournamentChanged':
      return { settings: event.settings };
    case 'EntrantAdded':
      return { entrants: [...entrants, event.entry], ...joining(event.entrant) };
    case 'EntrantChanged':
      return entrant(event.entrant, ({ withdrawn, sitsOut }) => ({ ...event.entry, withdrawn, sitsOut }));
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
      return entrant(event.entrant, (was) => ({ ...was, sitsOut: event.rounds }));
    case 'RoundPaired':
      return { rounds: [...rounds, { boards: event.boards, bye: event.bye }], field: event.field ?? field };
    case 'RoundTakenBack':
      return { rounds: rounds.slice(0, event.round - 1), field: event.round > 1 ? field : undefined };
    case 'RoundStarted':
      return boards(
        event.round,
        event.matches.map(({ board, match }) => [board, { match }]),
      );
    case 'MatchesMade':
      return boards(
        event.round,
        event.boards.map((board) => [board, { made: true }]),
      );
    case 'BoardPlayed':
      return boards(event.round, [[event.board, { played: event.result }]]);
    case 'BoardRuled':
      return boards(event.round, [[event.board, { ruled: event.result }]]);
  }
}

function replaced<T>(list: readonly T[], number: number, change: (was: T) => T): readonly T[] {
  const was = list[number - 1];
  if (was === undefined) throw new Error(`it names number ${number} of ${list.length}`);
  return list.with(number - 1, change(was));
}
