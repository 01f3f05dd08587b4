import { z } from 'zod';
import { checkOf, command, type CommandIn, type Fields } from '#contract/commands.ts';
import { fromServer, oneOf, optional, personId, textField, version } from '#contract/fields.ts';
import { Refusal } from '#contract/refusal.ts';
import type { Arrangement } from './arrangement.ts';
import { results, type End } from './ending.ts';
import type { EngineCause } from './engines.ts';
import type { GameRecord, Player, RatingChanges } from './events.ts';
import { makeFen, parseFen } from './fen.ts';
import { normaliseSquare } from './moves/route.ts';
import { startPosition } from './position.ts';
import {
  player,
  refuseEngine,
  refusePlayers,
  refuseTags,
  side,
  tags,
  timeControl,
  variantName,
} from './set-up.ts';
import type { Side } from './side.ts';
import { variants, type VariantName } from './variant.ts';

// Whether the text is a square depends on the match's variant, so `decide` settles that.
const square = textField('the name of a square', normaliseSquare);

const setUp = {
  variant: variantName.prefault('HOUSE'),
  fen: optional(z.string()).describe(
    'A position to start from, such as B:Wd2,Kh8:Bc1. On 8x8, a club variant takes squares by letter or by number, where 1 is b8.',
  ),
  /** Makes it the match that is meant when none is named. */
  current: fromServer<true | undefined>(),
  black: player,
  white: player,
  tags: tags.describe(
    'Up to 100, each with a name of its own and up to 1,000 characters. Only staff may give Date, Event or Round, which file the match in the archive.',
  ),
  clock: optional(timeControl).describe('The first move starts it.'),
};

function checkSetUp(given: Fields<typeof setUp>): Fields<typeof setUp> | Refusal | undefined {
  const bad =
    refuseTags(given.tags) ??
    refusePlayers(given.black, given.white) ??
    refuseEngine(given.variant, given.black) ??
    refuseEngine(given.variant, given.white);
  if (bad || given.fen === undefined) return bad;
  const variant = variants[given.variant];
  const position = parseFen(variant, given.fen);
  if (position instanceof Refusal) return position;
  // Every spelling of one position is the same call, and that includes leaving the start position out.
  const fen = makeFen(variant, position);
  return { ...given, fen: fen === makeFen(variant, startPosition(variant)) ? undefined : fen };
}

/** A call is the same one whatever its people are called by then. */
const known = (each: Player | undefined) => (each?.person ? { person: each.person } : each);

/** What one side does. */
const action = {
  side: side.describe('The side that acts.'),
  /** Only REST has it for anything but a move. */
  ifVersion: optional(version).meta({ fromServer: true }),
  ifPly: optional(version).describe(
    "The match's ply as the player saw it. The call is STALE once a move has been played since, but an offer of a draw does not stop it.",
  ),
  byComputer: fromServer<true | undefined>(),
  /** For a path that serves one variant: a match of any other is not found. */
  only: fromServer<VariantName | undefined>(),
};

const bySide = {
  needs: { seat: (given: { side: string }) => given.side },
  identity: (given: object) => ({ ...given, only: undefined }),
};

const gesture = (about: string, mutation?: string) => command({ about, mutation, input: action, ...bySide });

const gestures = {
  offerDraw: gesture(
    "Offers a draw, or accepts the other side's offer. An offer stands until the other side moves or declines.",
  ),
  acceptDraw: gesture(
    "Accepts the other side's offer of a draw. Where none stands it is STALE, and offers nothing.",
  ),
  declineDraw: gesture("Turns down the other side's offer of a draw, if there is one."),
  withdrawDraw: gesture("Takes back the side's own offer of a draw, if it still stands."),
  resign: gesture('Gives the match to the other side, whoever is to move.'),
  offerTakeback: gesture(
    'Like a draw, it happens once both sides have offered. It undoes the last move of the side that asked first, and any reply. Any move ends an offer. Time used stays used, and each move takes its increment with it.',
  ),
  acceptTakeback: gesture(
    "Grants the other side's takeback. Where none is asked for it is STALE, and asks for nothing.",
  ),
  declineTakeback: gesture("Turns down the other side's takeback, if it asks for one."),
  withdrawTakeback: gesture("Takes back the side's own request for a takeback, if it still stands."),
  abort: gesture(
    'Ends a match with no result, until both sides have moved. Not in a rated or tournament match.',
    'abortMatch',
  ),
  offerRematch: gesture(
    'Once both sides have offered, rematch names a new match on the same terms, with the sides changed. The offer of a person who has gone on to another match does not count.',
  ),
  declineRematch: gesture('Turns down an offer of a rematch, or withdraws it.'),
};

/** How a match was chosen for removing or restoring: with a whole import, or in a list with this digest. */
const selection = { import: fromServer<string | undefined>(), list: fromServer<string | undefined>() };

export const commands = {
  createMatch: command({
    about: 'Starts a checkers match. From a lost position it is over at once.',
    input: setUp,
    needs: { people: ({ black, white }) => [black?.person, white?.person] },
    names: ({ black, white }) => [black?.person, white?.person],
    check: checkSetUp,
    identity: (given) => ({ ...given, black: known(given.black), white: known(given.white) }),
  }),
  /** Only the PDN reader makes a record, and it has replayed every move. */
  importMatch: command({
    mutation: false,
    input: {
      record: fromServer<GameRecord>(),
      /** A digest of the whole text, so that a request id is good for that text alone. */
      source: fromServer<string | undefined>(),
      import: fromServer<string | undefined>(),
    },
    needs: 'desk',
    // An import that the caller named is in `source`, and any other comes from the request id.
    identity: (given) => ({ ...given, import: undefined }),
  }),
  removeMatch: command({ mutation: false, input: selection, needs: 'desk' }),
  restoreMatch: command({ mutation: false, input: selection, needs: 'desk' }),
  move: command({
    about: 'Plays one turn: a step, or a whole chain of jumps.',
    input: {
      ...action,
      ifVersion: optional(version).describe(
        'Refuses the move as STALE unless the match is at this version, or has since only been given time back or had its board opened.',
      ),
      from: square.describe('The square of the piece, in any case.'),
      via: optional(z.array(square)).describe(
        'Every landing square between from and to. Needed only where different captures share those ends. Given, even empty, it is the exact path. Left out, a step or a single jump comes before a longer capture.',
      ),
      to: square.describe('The square on which it ends.'),
    },
    ...bySide,
  }),
  ...gestures,
  openBoard: command({
    about:
      "Says that a player has come to a tournament's match. Where neither has by the time that the first move is due, both forfeit.",
    input: { side },
    ...bySide,
  }),
  adjudicate: command({
    about: "Ends a match in play with the organiser's result.",
    input: { result: oneOf('MatchResult', results) },
    needs: 'desk',
  }),
  giveSide: command({
    about: 'Says whose one side of a match is. It keeps its name. Not in a rated match.',
    input: { side, person: optional(personId).describe("Null makes it a guest's side again.") },
    needs: 'desk',
    names: ({ person }) => [person],
  }),
  /** Ends the match if the side to move has run out of time, and otherwise gives back what outages took, if any. */
  callFlag: command({ mutation: false, input: {}, needs: 'operator' }),
};

export type SetUp = Fields<typeof setUp> & Arrangement;

/** What only the server's own tasks say. */
export type Notice =
  | ({ readonly type: 'arrangeMatch' } & SetUp)
  | { readonly type: 'callOff'; readonly end: End }
  | {
      readonly type: 'amendEntry';
      readonly asOf: number;
      readonly end: End;
      readonly ratingChanges?: RatingChanges;
    }
  | ({ readonly type: 'reseatEntry'; readonly side: Side } & Pick<Player, 'name' | 'person'>)
  | { readonly type: 'dropEntry' }
  | {
      readonly type: 'engineFailed';
      readonly side: Side;
      readonly cause: EngineCause;
      readonly ifVersion: number;
    }
  | { readonly type: 'rematchMade' }
  | { readonly type: 'takeSideBack'; readonly person: string }
  | { readonly type: 'rated'; readonly changes: RatingChanges };

export type Command = CommandIn<typeof commands> | Notice;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;
export type Gesture = CommandIn<typeof gestures>;

export const check = checkOf(commands);
