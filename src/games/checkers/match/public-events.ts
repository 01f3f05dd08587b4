import type { PublicEvent } from '#contract/kind.ts';
import type { Arrangement } from './rules/arrangement.ts';
import { endIn, type Event, type MatchCreated } from './rules/events.ts';
import { notation } from './rules/moves/move.ts';

/** The data that `events` gives. `rules/events.ts` says what each event means. */
export function publish(event: Event): PublicEvent {
  const { type } = event;
  const end = endIn(event);
  const outcome = { result: end?.result ?? null, ending: end?.ending ?? null };
  switch (type) {
    case 'MatchCreated':
      return {
        type,
        data: { variant: event.variant, fen: event.fen, ...setUpIn(event), ...originOf(event), ...outcome },
      };
    case 'MatchImported': {
      const { variant, fen, moves } = event;
      return { type, data: { variant, fen, ...setUpIn(event), moves: moves.map(notation), ...outcome } };
    }
    case 'MatchEntered': {
      const { variant, fen, moves, board } = event;
      const game = { variant, fen, ...setUpIn(event), moves: moves.map(notation) };
      return { type, data: { ...game, ...originOf({ board }), ...outcome } };
    }
    case 'EntryAmended':
      return { type, data: { ...event.outcome, ratingChanges: event.ratingChanges ?? null } };
    case 'MatchRemoved':
    case 'MatchRestored':
      return { type, data: {} };
    case 'MovePlayed': {
      const { side, from, to, via, captured, crowned } = event.move;
      const move = { side, from, to, via, captured, crowned, notation: notation(event.move) };
      return {
        type,
        data: { ...move, offerLapsed: event.offerLapsed ?? false, leftMs: event.leftMs ?? null, ...outcome },
      };
    }
    case 'BoardOpened':
    case 'DrawOffered':
    case 'DrawDeclined':
    case 'DrawWithdrawn':
    case 'TakebackOffered':
    case 'TakebackDeclined':
    case 'TakebackWithdrawn':
    case 'RematchOffered':
    case 'RematchDeclined':
    case 'RematchAgreed':
      return { type, data: { side: event.side } };
    case 'DrawAgreed':
    case 'Resigned':
    case 'FlagFell':
    case 'Aborted':
      return { type, data: { side: event.side, ...outcome } };
    case 'EngineFailed':
      return { type, data: { side: event.side, cause: event.cause, ...outcome } };
    case 'TimeGivenBack':
      return { type, data: { side: event.side, givenMs: event.givenMs, leftMs: event.leftMs } };
    case 'SideGiven':
      return { type, data: { side: event.side, person: event.person ?? null } };
    case 'TakenBack':
      return {
        type,
        data: {
          side: event.side,
          plies: event.plies,
          leftMs: event.leftMs ?? null,
          otherMs: event.otherMs ?? null,
        },
      };
    case 'RematchMade':
      return { type, data: { match: event.match } };
    case 'RatingsChanged':
      return { type, data: { black: event.black, white: event.white } };
    case 'Adjudicated':
    case 'CalledOff':
      return { type, data: outcome };
  }
}

function originOf({ rated, board, challenge, earlier }: Arrangement) {
  return {
    ...(rated && { rated }),
    ...(board && { tournament: board.tournament, round: board.round, board: board.number }),
    ...(challenge !== undefined && { challenge }),
    ...(earlier && { rematchOf: earlier[0] }),
  };
}

function setUpIn({ black, white, tags = [], clock }: Omit<MatchCreated, 'type'>) {
  const player = (given: typeof black) => ({
    name: given?.name ?? null,
    bot: given?.bot ?? null,
    ...(given?.engine && { engine: given.engine }),
    ...(given?.person && { person: given.person }),
  });
  return { black: player(black), white: player(white), tags, clock: clock ?? null };
}
