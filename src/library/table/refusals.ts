import { quote } from '#contract/fields.ts';
import { bad, exists, notFound, refusal, type RefusalTable } from '#contract/refusal.ts';

export const tableCodes = [
  'TABLE_FULL',
  'TABLE_CLOSED',
  'TABLE_OVER',
  'TABLE_NOT_OVER',
  'TOO_FEW_PLAYERS',
] as const;

export const refuse = {
  noTable: () => notFound('no-table', { field: 'id' }).saying('No table has this code.'),
  noCommand: (game: string, type: string) =>
    bad('command', null).saying(`${game} has no command ${quote(type)}.`),
  emptySeat: (seat: string) =>
    notFound('empty-seat', { field: 'seat' }).saying(`Nobody sits at the seat ${quote(seat)}.`),
  whichSeat: () => bad('seat', 'which-seat').saying("Name the seat, or send a sitter's token."),
  whichTable: () =>
    bad('unlisted', 'which-table').saying('unlisted makes a new table, so it does not go with an id.'),
  noName: () => bad('name', 'no-name').saying('Give a name, or send a personal link.'),
  noBot: (game: string) => notFound('no-bot').saying(`${game} has no bot.`),
  botsRematch: () => bad('seat', 'bot').saying('A bot does not ask for a rematch.'),
  full: (max: number) => refusal('TABLE_FULL', null, { max }).saying(`This table's ${max} seats are taken.`),
  held: () =>
    refusal('TABLE_FULL', 'held').saying(
      "This table's free seats are kept for the last game's players, for two minutes.",
    ),
  closed: () => refusal('TABLE_CLOSED', null).saying('This game has begun, and takes no more players.'),
  over: () => refusal('TABLE_OVER', 'over').saying('This game is over.'),
  abandoned: () => refusal('TABLE_OVER', 'abandoned').saying('This table was abandoned.'),
  notOver: () => refusal('TABLE_NOT_OVER', null).saying('A rematch can follow once this game is over.'),
  tooFew: (min: number) =>
    refusal('TOO_FEW_PLAYERS', null, { min }).saying(`This game takes at least ${min} players.`),
  // No client sees these two: the server goes on to another table.
  codeTaken: () => exists('code-taken').saying('Another table has this code.'),
  seatedAlready: (table: string) => exists('seated', { table }).saying('This request has had its seat.'),
} satisfies RefusalTable<(typeof tableCodes)[number]>;
