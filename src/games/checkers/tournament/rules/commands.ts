import { z } from 'zod';
import type { Refusal } from '#contract/refusal.ts';
import { identifier, listOf, name, optional, parse, personId, wholeNumber } from '#contract/fields.ts';
import { oneOf, variantName } from '../../match/rules/commands.ts';
import { timeControl } from '../../match/rules/set-up.ts';
import {
  boardResults,
  mostInSwiss,
  mostSwissRounds,
  systems,
  tieBreaks,
  type BoardResult,
  type Round,
} from './tournament.ts';

const counted = wholeNumber(1, 2 ** 31 - 1);
const rating = wholeNumber(0, 9999);

const entry = z.object({
  name: optional(name),
  person: optional(personId),
  rating: optional(rating),
  bot: optional(wholeNumber(1, 8)),
  /** What the server knows of that person just now. It is no part of what makes two calls the same. */
  own: optional(z.object({ ids: z.array(personId), name: z.string(), rating: optional(z.number()) })),
});

const changeable = {
  rounds: optional(wholeNumber(1, mostSwissRounds)),
  tieBreaks: optional(listOf(oneOf(tieBreaks), 0, tieBreaks.length)),
  waitSeconds: optional(wholeNumber(1, 7 * 24 * 3600)),
  dropEarlyLeavers: optional(z.boolean()),
};

const ofEntrant = { entrant: counted };

const commands = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('createTournament'),
    name,
    system: oneOf(systems),
    variant: variantName,
    entrants: z.array(entry),
    clock: timeControl,
    rated: z.boolean(),
    overTheBoard: z.boolean(),
    ...changeable,
  }),
  // In these two, null and "left out" differ: null clears.
  z.object({
    type: z.literal('updateTournament'),
    name: optional(name),
    clock: z.null().or(timeControl),
    ...changeable,
  }),
  z.object({
    type: z.literal('updateEntrant'),
    ...ofEntrant,
    name: optional(name),
    rating: rating.nullish(),
  }),
  z.object({ type: z.literal('addEntrant'), entrant: entry }),
  z.object({ type: z.enum(['withdraw', 'readmit']), ...ofEntrant }),
  z.object({ type: z.literal('sitOut'), ...ofEntrant, round: counted, out: z.boolean() }),
  z.object({
    type: z.literal('pairRound'),
    boards: optional(listOf(z.object({ white: counted, black: counted }), 1, mostInSwiss / 2)),
    round: optional(counted),
    proposal: optional(z.custom<Proposal>()),
  }),
  z.object({ type: z.literal('startRound'), round: optional(counted) }),
  z.object({ type: z.literal('takeBackRound'), round: counted }),
  z.object({
    type: z.literal('rule'),
    round: counted,
    board: counted,
    result: optional(oneOf(boardResults)),
    ifWhite: optional(counted),
    ifBlack: optional(counted),
  }),
]);

/** The Swiss pairing of one version, which is worked out beforehand on another thread. Null where there is none. */
export interface Proposal {
  readonly version: number;
  readonly pairing: Round | null;
}

export type GivenEntry = z.output<typeof entry>;

/** What only the server's own tasks say. `check` lets none of them through. */
type Notice =
  | { readonly type: 'matchesMade'; readonly round: number; readonly matches: readonly string[] }
  | { readonly type: 'report'; readonly round: number; readonly match: string; readonly result: BoardResult };

export type Command = z.output<typeof commands> | Notice;
export type CommandOf<Type extends Command['type']> = Command & { type: Type };

export const check = (given: unknown): Command | Refusal => parse(commands, given);

export function identity(command: Command): unknown {
  const given = (each: GivenEntry) => ({ ...each, own: undefined });
  if (command.type === 'createTournament') return { ...command, entrants: command.entrants.map(given) };
  if (command.type === 'addEntrant') return { ...command, entrant: given(command.entrant) };
  return { ...command, proposal: undefined };
}

const ids = identifier.transform((id) => id.toLowerCase());

export const tournamentId = (given: string): string | Refusal => parse(ids, given, 'id');
