import { stillDeleted, type Deletions } from '#contract/deletion.ts';
import type { Stamp } from '#contract/kind.ts';
import { orThrow, type Refusal } from '#contract/refusal.ts';
import { arrangementIn, type Arrangement } from './arrangement.ts';
import { newClock, setClock, timeLeft, type Clock } from './clock.ts';
import type { End } from './ending.ts';
import type { EngineFailure } from './engines.ts';
import {
  endIn,
  type Event,
  type MatchCreated,
  type MatchEntered,
  type MatchImported,
  type Player,
  type RatingChanges,
  type Tag,
} from './events.ts';
import { parseFen } from './fen.ts';
import type { Move } from './moves/move.ts';
import { applyMove, type Position } from './position.ts';
import { refuse } from './refusals.ts';
import { isComputer, opponent, playerOf, type Side } from './side.ts';
import { sidesOf, variants, type VariantName } from './variant.ts';

export const statuses = ['PLAYING', 'FINISHED'] as const;

export type Status = (typeof statuses)[number];

/** An offer of a draw or a takeback that was turned down. */
export interface DeclinedOffer {
  /** The side that offered. */
  readonly side: Side;
  /** The other side answered by moving. */
  readonly lapsed: boolean;
  /** How many moves had been played by then, that one included. */
  readonly ply: number;
}

export interface Match extends Arrangement {
  readonly variant: VariantName;
  readonly createdAt: number;
  /** It was started as the current match, and is that until a newer one is. */
  readonly current: boolean;
  readonly black: Player;
  readonly white: Player;
  readonly tags: readonly Tag[];
  /** It is the record of a game played elsewhere. */
  readonly imported: boolean;
  /** The import that stored it, unless that was before imports had ids. */
  readonly import?: string | undefined;
  /** Of a game over the board whose moves were entered: the version of its tournament that it last heard of. */
  readonly entered?: { readonly asOf: number };
  /** As in `GameRecord`. */
  readonly playTags?: readonly Tag[] | undefined;
  readonly clock: Clock | null;
  /** The time for the first moves, until both are made. */
  readonly waiting?: Clock | undefined;
  /** A player has come to it, by opening the board or by offering a draw. */
  readonly opened?: true;
  /** Where the latest events only gave time back or opened the board, the version before them. */
  readonly beforeTimeBack?: number | undefined;
  readonly start: Position;
  readonly moves: readonly Move[];
  readonly position: Position;
  readonly drawOfferedBy: Side | null;
  /** The latest offer, if it was turned down. */
  readonly declinedOffer?: DeclinedOffer | undefined;
  readonly takebackOfferedBy?: Side | undefined;
  readonly declinedTakeback?: DeclinedOffer | undefined;
  readonly rematchOfferedBy?: Side | undefined;
  readonly rematchDeclinedBy?: Side | undefined;
  readonly rematch?: { readonly id: string; readonly made: boolean } | undefined;
  readonly ratingChanges?: RatingChanges | undefined;
  readonly end: End | null;
  readonly engineFailure?: EngineFailure;
  /** Its tournament ended it, and so knows its result already. */
  readonly calledOff?: true;
  /** Of a match that was played here. */
  readonly endedAt?: number | undefined;
}

export interface State {
  readonly id: string;
  /** Null until it is created, and while it is removed. */
  readonly match: Match | null;
  /** With `undone`, it went with its whole import. */
  readonly deleted?: Deletions<Match>['deleted'] & { readonly undone?: true | undefined };
}

/** The match, whether or not it has been removed. */
export const storedIn = ({ match, deleted }: State) => match ?? deleted?.kept;

export function initial(id: string): State {
  return { id, match: null };
}

export function statusOf(match: Match): Status {
  return match.end ? 'FINISHED' : 'PLAYING';
}

/** The clock on which the side to move can run out of time. */
export const runningClock = ({ waiting, clock }: Match) => waiting ?? clock;

/** Whether nobody has come to a tournament's match. The computer is always there. */
export const isDeserted = ({ board, opened, moves, black, white }: Match) =>
  board !== undefined && !opened && moves.length === 0 && ![black, white].some(isComputer);

/** The side of the computer's that is to move, or has an offer of a draw to answer, if there is one. */
export function computerToAct(match: Match): Side | undefined {
  const awaited = [match.position.turn, ...(match.drawOfferedBy ? [opponent(match.drawOfferedBy)] : [])];
  return match.end ? undefined : awaited.find((side) => isComputer(playerOf(match, side)));
}

/** With `only`, a match of another variant is not found either. */
export function matchIn({ id, match, deleted }: State, only?: VariantName): Match | Refusal {
  if (deleted && only === undefined)
    return deleted.kept.board ? refuse.replaced(id, deleted.kept.board) : refuse.removed(id);
  return match && (only === undefined || match.variant === only) ? match : refuse.noMatch(id);
}

export function evolve(state: State, event: Event, { version, at }: Stamp): State {
  if (event.type === 'MatchImported') return { id: state.id, match: imported(event, at) };
  if (event.type === 'MatchEntered') return { id: state.id, match: entered(event, at) };
  if (event.type === 'MatchRemoved') {
    const kept = orThrow(matchIn(state));
    return {
      id: state.id,
      match: null,
      deleted: { version, at, name: titleOf(kept), kept, undone: event.undone },
    };
  }
  if (event.type === 'MatchRestored') {
    const kept = orThrow<Match>(storedIn(state) ?? refuse.noMatch(state.id));
    return { id: state.id, match: event.import ? { ...kept, import: event.import } : kept };
  }
  if (state.deleted && event.type === 'SideGiven')
    return {
      ...state,
      deleted: stillDeleted(state.deleted, changed(state.deleted.kept, event, { version, at }), version),
    };
  const match =
    event.type === 'MatchCreated'
      ? created(event, at)
      : changed(orThrow(matchIn(state)), event, { version, at });
  const end = endIn(event);
  return { id: state.id, match: end ? ended(match, end, at) : match };
}

const titleOf = (match: Match) =>
  sidesOf(match.variant)
    .map((side) => playerOf(match, side).name ?? '?')
    .join(' × ');

function ended(match: Match, end: End, at: number): Match {
  const { clock, position } = match;
  const stopped = clock && setClock(clock, position.turn, timeLeft(clock, position.turn, at), null);
  const closed = { drawOfferedBy: null, takebackOfferedBy: undefined, waiting: undefined };
  return { ...match, ...closed, clock: stopped, end, endedAt: at };
}

function created(event: MatchCreated, createdAt: number): Match {
  const { variant, fen, current, black, white, tags, clock, waitSeconds } = event;
  const start = orThrow(parseFen(variants[variant], fen));
  return {
    variant,
    createdAt,
    current: current ?? false,
    black: black ?? {},
    white: white ?? {},
    tags: tags ?? [],
    imported: false,
    clock: clock ? newClock(clock) : null,
    ...arrangementIn(event),
    ...(waitSeconds !== undefined && {
      waiting: { ...newClock({ initialSeconds: waitSeconds, incrementSeconds: 0 }), since: createdAt },
    }),
    start,
    moves: [],
    position: start,
    drawOfferedBy: null,
    end: null,
  };
}

function imported(event: MatchImported, at: number): Match {
  const { moves, end, playTags } = event;
  const match = created({ ...event, type: 'MatchCreated' }, at);
  const position = positionAfter({ ...match, moves });
  const origin = { imported: true, ...(event.import && { import: event.import }) };
  return { ...match, ...origin, ...(playTags && { playTags }), moves, position, end };
}

function entered(event: MatchEntered, at: number): Match {
  const { moves, end, asOf, playedAt, ratingChanges } = event;
  const match = created({ ...event, type: 'MatchCreated' }, at);
  const position = positionAfter({ ...match, moves });
  return { ...match, ...ratedBy(ratingChanges), moves, position, end, endedAt: playedAt, entered: { asOf } };
}

/** Its tournament rates an entered game, so it is rated only once it has its changes. */
const ratedBy = (ratingChanges: RatingChanges | undefined) =>
  ratingChanges && ({ rated: true, ratingChanges } as const);

function changed(
  { beforeTimeBack, ...match }: Match,
  event: Exclude<
    Event,
    MatchCreated | MatchImported | MatchEntered | { type: 'MatchRemoved' | 'MatchRestored' }
  >,
  { version, at }: Stamp,
): Match {
  switch (event.type) {
    case 'TimeGivenBack':
      return {
        ...match,
        ...(match.waiting
          ? { waiting: setClock(match.waiting, event.side, event.leftMs, at) }
          : { clock: match.clock && setClock(match.clock, event.side, event.leftMs, at) }),
        beforeTimeBack: beforeTimeBack ?? version - 1,
      };
    case 'BoardOpened':
      return { ...match, opened: true, beforeTimeBack: beforeTimeBack ?? version - 1 };
    case 'MovePlayed': {
      const waiting = match.moves.length === 0 && match.waiting ? { ...match.waiting, since: at } : undefined;
      return {
        ...match,
        moves: [...match.moves, event.move],
        position: applyMove(variants[match.variant], match.position, event.move),
        clock: match.clock && setClock(match.clock, event.move.side, event.leftMs ?? 0, waiting ? null : at),
        ...(match.waiting && { waiting }),
        ...(match.takebackOfferedBy && takebackEnded(match, event.move.side, true)),
        ...(event.offerLapsed && turnedDown(event.move.side, match.moves.length + 1, true)),
      };
    }
    case 'TakebackOffered':
      return { ...match, takebackOfferedBy: event.side, declinedTakeback: undefined };
    case 'TakebackDeclined':
    case 'TakebackWithdrawn':
      return { ...match, ...takebackEnded(match, event.side, false) };
    case 'TakenBack':
      return takenBack(match, event, at);
    case 'RematchOffered':
      return { ...match, rematchOfferedBy: event.side, rematchDeclinedBy: undefined };
    case 'RematchDeclined': {
      const rematchDeclinedBy = event.side === match.rematchOfferedBy ? undefined : event.side;
      return { ...match, rematchOfferedBy: undefined, rematchDeclinedBy };
    }
    case 'RematchAgreed':
    case 'RematchMade':
      return {
        ...match,
        rematchOfferedBy: undefined,
        rematch: { id: event.match, made: event.type === 'RematchMade' },
      };
    case 'EntryAmended':
      return { ...match, ...ratedBy(event.ratingChanges), end: event.outcome, entered: { asOf: event.asOf } };
    case 'RatingsChanged':
      return { ...match, ratingChanges: { black: event.black, white: event.white } };
    case 'DrawOffered':
      return {
        ...match,
        drawOfferedBy: event.side,
        declinedOffer: undefined,
        ...(match.board && { opened: true }),
      };
    case 'DrawDeclined':
      return { ...match, ...turnedDown(event.side, match.moves.length, false) };
    case 'DrawWithdrawn':
      return { ...match, drawOfferedBy: null };
    case 'SideGiven': {
      const before = playerOf(match, event.side);
      const player = { ...before, name: event.name ?? before.name, person: event.person };
      return event.side === 'BLACK' ? { ...match, black: player } : { ...match, white: player };
    }
    case 'EngineFailed':
      return { ...match, engineFailure: { side: event.side, cause: event.cause } };
    case 'CalledOff':
      return { ...match, calledOff: true };
    case 'DrawAgreed':
    case 'Resigned':
    case 'FlagFell':
    case 'Adjudicated':
    case 'Aborted':
      return match;
  }
}

function takenBack(
  match: Match,
  { plies, leftMs = 0, otherMs }: Extract<Event, { type: 'TakenBack' }>,
  at: number,
): Match {
  const moves = match.moves.slice(0, -plies);
  const [{ turn }, since] = [match.position, moves.length > 0 ? at : null];
  const clock = match.clock && setClock(match.clock, turn, leftMs, since);
  return {
    ...match,
    moves,
    position: positionAfter({ ...match, moves }),
    clock: clock && otherMs !== undefined ? setClock(clock, opponent(turn), otherMs, since) : clock,
    takebackOfferedBy: undefined,
    drawOfferedBy: null,
    declinedOffer: undefined,
    declinedTakeback: undefined,
  };
}

/** A request that the side which made it ends was not turned down. */
function takebackEnded({ takebackOfferedBy: side, moves }: Match, by: Side, moving: boolean) {
  const ply = moves.length + (moving ? 1 : 0);
  const declinedTakeback = side && side !== by ? { side, lapsed: moving, ply } : undefined;
  return { takebackOfferedBy: undefined, declinedTakeback };
}

export const positionAfter = ({
  variant,
  start,
  moves,
}: Pick<Match, 'variant' | 'start' | 'moves'>): Position =>
  moves.reduce((before, move) => applyMove(variants[variant], before, move), start);

function turnedDown(by: Side, ply: number, lapsed: boolean): Pick<Match, 'drawOfferedBy' | 'declinedOffer'> {
  return { drawOfferedBy: null, declinedOffer: { side: opponent(by), lapsed, ply } };
}
