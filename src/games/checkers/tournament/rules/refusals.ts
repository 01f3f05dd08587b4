import { quote } from '#contract/fields.ts';
import {
  bad,
  exists,
  inUse,
  notFound,
  overLimit,
  refusal,
  stale,
  type RefusalTable,
} from '#contract/refusal.ts';
import type { CheckersCode } from '../../refusals.ts';

export const refuse = {
  noTournament: () => notFound('no-tournament').saying('No tournament has that id.'),
  deleted: () => notFound('tournament-deleted').saying('That tournament has been deleted.'),
  notDeleted: () =>
    exists('not-deleted').saying(
      'The tournament with that id is not deleted. It has been restored, or the id has been used again.',
    ),
  tournamentTaken: () => exists('tournament-taken').saying('There is already a tournament with that id.'),
  noSuch: (what: 'entrant' | 'round' | 'board', number: number) =>
    notFound(`no-${what}`, { number }).saying(`There is no ${what} ${number}.`),
  noSeat: (seat: string) => notFound('no-entrant').saying(`No entrant has the number ${quote(seat)}.`),
  swissRounds: () => bad('rounds', 'swiss-rounds').saying('A Swiss needs its number of rounds.'),
  roundRobinRounds: () =>
    bad('rounds', 'round-robin-rounds').saying(
      'rounds is for a Swiss. A round robin has as many as its entrants need.',
    ),
  swissLeavers: () =>
    bad('dropEarlyLeavers', 'swiss-leavers').saying(
      'dropEarlyLeavers is for a round robin. In a Swiss, all results stay.',
    ),
  notRatedByRound: () =>
    bad('tournament', 'not-rated-by-round').saying(
      'Only a rated tournament over the board is rated round by round.',
    ),
  tieBreakTwice: (twin: string) => bad('tieBreaks', 'tie-break-twice').saying(`tieBreaks has ${twin} twice.`),
  roundsPaired: (min: number) =>
    bad('rounds', 'rounds-paired', { min }).saying(`${min} rounds have been paired already.`),

  crowd: (system: string, limit: number) =>
    overLimit('entrants', { limit }).saying(`A ${system} takes up to ${limit} entrants.`),
  entered: (name: string) => exists('entered', { name }).saying(`${quote(name)} has been entered already.`),
  noNumberLeft: (limit: number) =>
    overLimit('entrant-numbers', { limit }).saying(
      `Entrants are numbered up to ${limit}, and the highest is in use. Restore a removed one, and rename them.`,
    ),
  entrantPaired: (entrant: number, rounds: number[]) =>
    inUse('entrant-paired', { entrant, rounds }).saying(
      `Entrant ${entrant} has been paired in round ${rounds.join(', ')}. Withdraw them instead.`,
    ),
  entrantInTable: (entrant: number) =>
    inUse('entrant-in-table', { entrant, rounds: [1] }).saying(
      `Round 1 gave entrant ${entrant} a place in the round robin's table, on which the other rounds rest. Withdraw them instead.`,
    ),
  notRemoved: (entrant: number) =>
    exists('not-removed', { entrant }).saying(
      `Entrant ${entrant} is not removed. They have been restored, or their number has been used again.`,
    ),
  erased: (entrant: number) =>
    bad('entrant', 'entrant-erased', { entrant }).saying(
      `Entrant ${entrant} has been erased, and is not paired unless they are given a name.`,
    ),
  pointsWhilePlaying: () =>
    bad('points', 'points-while-playing').saying(
      'points is for a round that they sit out, and out is false.',
    ),
  noName: (entrant: number) =>
    bad('name', 'no-name', { entrant }).saying(
      `Entrant ${entrant} needs a name, a person, a level of the computer or an engine.`,
    ),
  personAndComputer: (entrant: number) =>
    bad('person', 'computer', { entrant }).saying('An entrant is a person or the computer, not both.'),
  personOnScreens: (entrant: number) =>
    bad('person', 'person-on-screens', { entrant }).saying(
      "An entrant's person can be changed only in a tournament over the board.",
    ),
  computerOverTheBoard: (entrant: number) =>
    bad('bot', 'computer-over-the-board', { entrant }).saying('The computer cannot play over the board.'),
  fieldFull: (limit: number) =>
    overLimit('field-full', { limit }).saying(
      'This round robin has begun, and has no bye whose place a late entrant could take.',
    ),
  roundRobinSitOut: () =>
    bad('round', 'round-robin-sit-out').saying(
      'Only in a Swiss can an entrant sit a round out. Give the game as a forfeit.',
    ),
  roundPaired: (round: number) =>
    stale('round-paired', { round }).saying(`Round ${round} has been paired. Take it back first.`),

  notNextRound: (round: number, meant: number) =>
    stale('other-round', { round }).saying(`The next round is ${round}, not ${meant}.`),
  roundUnfinished: (round: number, boards: number[]) =>
    refusal('ROUND_UNFINISHED', null, { round, boards }).saying(
      `Round ${round} has no result yet on board ${boards.join(', ')}.`,
    ),
  allPaired: (rounds: number) =>
    refusal('TOURNAMENT_OVER', null, { rounds }).saying(`All ${rounds} rounds have been paired.`),
  tooFew: () => refusal('NO_PAIRING', 'too-few').saying('A round needs at least two entrants.'),
  needsProposal: () =>
    stale('changed-while-pairing').saying('The tournament changed while it was being paired. Try again.'),
  allMet: (round: number) =>
    refusal('NO_PAIRING', 'all-met', { round }).saying(
      `Round ${round} cannot be paired unless two entrants meet again, or one has a bye after a bye or a forfeit win. Pair it by hand, or lower the number of rounds.`,
    ),
  leftTable: (round: number) =>
    refusal('NO_PAIRING', 'left-table', { round }).saying(
      `After the pairing by hand, every round of the table repeats a game. Pair round ${round} by hand.`,
    ),
  pairedTwice: (entrant: number) =>
    bad('boards', 'paired-twice', { entrant }).saying(`Entrant ${entrant} is paired twice.`),
  notPresent: (entrant: number) =>
    bad('boards', 'not-present', { entrant }).saying(
      `Entrant ${entrant} has withdrawn, or sits this round out.`,
    ),

  notPaired: () => stale('not-paired').saying('No round has been paired yet.'),
  notLastPaired: (round: number) =>
    stale('other-round', { round }).saying(`The round last paired is ${round}.`),
  notLastRound: (round: number) =>
    stale('other-round', { round }).saying(`Only the last round, ${round}, can be taken back.`),
  roundHasResults: (round: number, boards: number[]) =>
    refusal('ROUND_HAS_RESULTS', null, { round, boards }).saying(
      `Round ${round} has a result on board ${boards.join(', ')}.`,
    ),
  otherBoard: (round: number, board: number) =>
    stale('other-board').saying(
      `Round ${round} has been paired again, and board ${board} has other entrants.`,
    ),
} satisfies RefusalTable<CheckersCode>;
