import { z } from 'zod';
import { checkOf, command, type CommandIn } from '#contract/commands.ts';
import {
  anyId,
  fromServer,
  identifier,
  inputType,
  listOf,
  name,
  oneOf,
  optional,
  parse,
  personId,
  wholeNumber,
} from '#contract/fields.ts';
import type { Refusal } from '#contract/refusal.ts';
import { timeControl, variantName } from '../../match/rules/set-up.ts';
import type { Event } from './events.ts';
import {
  boardResults,
  draw,
  mostInSwiss,
  mostSwissRounds,
  systems,
  tieBreaks,
  type BoardResult,
  type Round,
  type State,
} from './tournament.ts';

const counted = wholeNumber(1, 2 ** 31 - 1);
const rating = wholeNumber(0, 9999);

/** What the server knows of a person just now. It is no part of what makes two calls the same. */
const own = fromServer<{ ids: string[]; name: string; rating: number | undefined } | undefined>();

const entry = inputType(
  'EntrantInput',
  {
    name: optional(name).describe("A person's own, unless given."),
    person: optional(personId).describe(
      'Only the operator, the desk and the person themself may name a person.',
    ),
    rating: optional(rating).describe("For seeding, from 0 to 9999. A person's own, unless given."),
    bot: optional(wholeNumber(1, 8)).describe('A level from 1 to 8, where the server plays.'),
    engine: optional(name).describe(
      'One of ServerInfo.engines, where that program plays. INTERNATIONAL only.',
    ),
    own,
  },
  'A guest by name, a person, the computer or an engine.',
);

export type GivenEntry = z.output<typeof entry>;

const asGiven = (each: GivenEntry) => ({ ...each, own: undefined });

const clock = timeControl.describe('It runs once each side has moved.');

const changeable = {
  rounds: optional(wholeNumber(1, mostSwissRounds)).describe('For a Swiss, from 1 to 30.'),
  tieBreaks: optional(listOf(oneOf('TieBreak', tieBreaks), 0, tieBreaks.length)).describe(
    'Unless set, SHORT_SOLKOFF and SOLKOFF_PLUS in a Swiss, and otherwise WINS, DIRECT_ENCOUNTER and SONNEBORN_BERGER.',
  ),
  waitSeconds: optional(wholeNumber(1, 7 * 24 * 3600)).describe(
    'A side that makes no first move in this time forfeits. Unless set, 300.',
  ),
  dropEarlyLeavers: optional(z.boolean()).describe(
    'In a round robin, someone who withdraws with fewer than half of their games played is listed last, and those games count for nobody. Unless set, true there.',
  ),
  correctionSeconds: optional(wholeNumber(0, 7 * 24 * 3600)).describe(
    'Over the board, a round is rated once it has had every result, unchanged, for so long. Unless set, 300.',
  ),
};

const entrant = counted.describe('Their number.');
const pairing = inputType(
  'BoardInput',
  { white: counted, black: counted },
  'Two entrants, by their numbers.',
);

const onBoard = {
  round: counted,
  board: counted,
  ifWhite: optional(counted).describe('The call is STALE unless this entrant has White there.'),
  ifBlack: optional(counted).describe('The call is STALE unless this entrant has Black there.'),
};

/** A board's players may, unless the organiser has entered its moves. */
const ownBoard = {
  seat({ round, board }: { round: number; board: number }, state: unknown, seat: string) {
    const { white, black, entered } = (state as State).tournament?.rounds[round - 1]?.boards[board - 1] ?? {};
    return [white, black].includes(Number(seat)) && !entered?.byOrganiser ? seat : undefined;
  },
};

/** A token for the whole tournament is its organiser's. */
export const commands = {
  createTournament: command({
    about: 'Sets a checkers tournament up. More entrants may be added later.',
    input: {
      name,
      system: oneOf('TournamentSystem', systems),
      variant: variantName,
      entrants: z.array(entry).prefault([]).describe('They are numbered from 1 in this order.'),
      clock: optional(clock),
      rated: z.boolean().prefault(false).describe('Games between two people count for their ratings.'),
      overTheBoard: z.boolean().prefault(false).describe('No match is made, and results are typed in.'),
      ...changeable,
    },
    needs: 'desk',
    names: ({ entrants }) => entrants.slice(0, mostInSwiss).map(({ person }) => person),
    identity: (given) => ({ ...given, entrants: given.entrants.map(asGiven) }),
  }),
  updateTournament: command({
    about:
      'What is left out stays, and a null clock takes it away. Matches that have been made keep their terms.',
    input: { name: optional(name), clock: clock.nullish(), ...changeable },
    needs: 'place',
  }),
  deleteTournament: command({
    about:
      'Takes it out of every list and page, frees its id and aborts its matches in play. Those that are over stay, with their ratings. False where it was deleted already.',
    input: {},
    needs: 'place',
  }),
  restoreTournament: command({
    about:
      'Brings a deleted tournament back whole, until its id is used again. startRound gives the aborted boards new matches.',
    input: {},
    needs: 'place',
  }),
  addEntrant: command({
    about:
      'A late entrant has 0 for each round missed. In a round robin that has begun, they can only take the place of its bye.',
    input: { entrant: entry },
    needs: 'place',
    names: (given) => [given.entrant.person],
    identity: (given) => ({ ...given, entrant: asGiven(given.entrant) }),
  }),
  updateEntrant: command({
    about: "Mends an entrant's name or rating, or over the board who they are.",
    input: {
      entrant,
      name: optional(name),
      rating: rating.nullish().describe('Null clears it.'),
      person: personId
        .nullish()
        .describe(
          "Over the board. They take the person's name unless one is given, and null makes them a guest. Games that have been rated stay as they are.",
        ),
      own,
    },
    needs: 'place',
    names: ({ person }) => [person],
    identity: (given) => ({ ...given, own: undefined }),
  }),
  removeEntrant: command({
    about:
      'Takes out an entrant who has not been paired. The others keep their numbers, and the next to enter has the one after the highest in use.',
    input: { entrant },
    needs: 'place',
  }),
  restoreEntrant: command({
    about: 'Brings a removed entrant back, with their links, until their number is used again.',
    input: { entrant },
    needs: 'place',
  }),
  withdraw: command({
    mutation: 'withdrawEntrant',
    about:
      'They forfeit a game that has no result yet, and in a round robin all that remain. Their results stay, except as dropEarlyLeavers says.',
    input: { entrant },
    needs: 'place',
  }),
  readmit: command({
    mutation: 'readmitEntrant',
    about:
      'Undoes a withdrawal. A forfeit stays where its round is not the last, and without replay where its match was called off.',
    input: {
      entrant,
      replay: optional(z.boolean()).describe(
        'Takes back the forfeit of a match that was called off too, so that startRound gives its board another.',
      ),
    },
    needs: 'place',
  }),
  sitOut: command({
    about: 'In a Swiss, leaves an entrant out of one round.',
    input: {
      entrant,
      round: counted.describe('Once it has been paired, only the points of one who missed it can change.'),
      out: z.boolean().prefault(true).describe('False has them play it after all.'),
      points: wholeNumber(0, draw)
        .prefault(0)
        .describe('1 is a half-point bye. It counts once its round has every result.'),
    },
    needs: 'place',
    identity: (given) => ({ ...given, points: given.points || undefined }),
  }),
  pairRound: command({
    about: 'Pairs the next round, by the system or as given. It needs every result of the round before.',
    input: {
      boards: optional(listOf(pairing, 1, mostInSwiss / 2)).describe(
        'Pairs it by hand. One entrant who is left over has the bye, and several miss the round.',
      ),
      round: optional(counted).describe('The call is STALE unless this is the next round.'),
      proposal: fromServer<Proposal | undefined>(),
    },
    needs: 'place',
    identity: (given) => ({ ...given, proposal: undefined }),
  }),
  startRound: command({
    about:
      'Makes the matches of the round last paired: one for each board with no result that has no match, or one that was called off.',
    input: { round: optional(counted).describe('The call is STALE unless this is the round last paired.') },
    needs: 'place',
  }),
  takeBackRound: command({
    about:
      'Takes the last round back while it has no result, and aborts its matches. A board that nobody opened has none.',
    input: { round: counted },
    needs: 'place',
  }),
  rule: command({
    mutation: 'setBoardResult',
    about:
      'Types a result in, or overrules one, in any round. A match in play ends so, unrated. One that is over stays as it is, and so do the ratings.',
    input: { ...onBoard, result: oneOf('BoardResult', boardResults) },
    needs: 'place',
  }),
  clearBoardResult: command({
    about:
      "Takes back what setBoardResult said, so that the match's own result counts. Where it ended the match, the board can be started again.",
    input: onBoard,
    needs: 'place',
    // It is a ruling with no result.
    identity: (given) => ({ ...given, type: 'rule' }),
  }),
  rateRound: command({
    about:
      'Over the board, rates a round that has every result, and any before it, without waiting for correctionSeconds. This cannot be taken back.',
    input: { round: counted },
    needs: 'place',
  }),
  enterMoves: command({
    about:
      "Stores the moves of a game over the board as a finished match, with the board's result, in place of any entered before. The same moves keep their match. The board's players may too, up to 20 times, until the organiser has.",
    input: {
      ...onBoard,
      moves: z.string().describe('As on a scoresheet, or one game in PDN. They may stop before the end.'),
      byOrganiser: fromServer<true | undefined>(),
    },
    needs: ownBoard,
    identity: (given) => ({ ...given, byOrganiser: undefined }),
  }),
  removeMoves: command({
    about: "Takes back what enterMoves stored. Its match leaves the archive, and the board's result stays.",
    input: {
      ...onBoard,
      ifMatch: optional(anyId).describe('The call is STALE where the board has another match.'),
    },
    needs: ownBoard,
  }),
};

/** The Swiss pairing of one version, which is worked out beforehand on another thread. Null where there is none. */
export interface Proposal {
  readonly version: number;
  readonly pairing: Round | null;
}

/** What only the server's own tasks say. */
type Notice =
  | { readonly type: 'closeDueRounds' }
  | ({ readonly type: 'gamesRated' } & Omit<Extract<Event, { type: 'GamesRated' }>, 'type'>)
  | { readonly type: 'matchesMade'; readonly round: number; readonly matches: readonly string[] }
  | { readonly type: 'calledOff'; readonly round: number; readonly match: string }
  | { readonly type: 'report'; readonly round: number; readonly match: string; readonly result: BoardResult };

export type Command = CommandIn<typeof commands> | Notice;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export const check = checkOf(commands);

const ids = identifier.transform((id) => id.toLowerCase());

export const tournamentId = (given: string): string | Refusal => parse(ids, given, 'id');
