import { hash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Caller } from '#api/caller.ts';
import { derivedId } from '#api/derived-id.ts';
import type { Versioned } from '#contract/kind.ts';
import { orThrow, Refused, unlessRefused } from '#contract/refusal.ts';
import * as fields from '#contract/fields.ts';
import { beginImport, importId } from './kind.ts';
import { matchIds, type Placed } from './match-ids.ts';
import { matchKind } from '../match/kind.ts';
import { gamesWithPauses, type WrittenGame } from '../pdn/games.ts';
import { callLimits } from '../pdn/limits.ts';
import type { PdnProblem } from '../pdn/problems.ts';
import { isProblem, PdnReader, type PdnReport } from '../pdn/read.ts';
import type { State } from '../match/rules/match.ts';
import { refuse } from '../match/rules/refusals.ts';
import type { VariantName } from '../match/rules/variant.ts';
import type { GameRecord } from '../match/rules/events.ts';

/** How many games are written at once. */
export const batchSize = 25;

export interface Imported extends PdnReport {
  readonly import: string;
  readonly matches: Versioned<State>[];
  /** How many of the matches were stored already. */
  readonly skipped: number;
  readonly problems: PdnProblem[];
}

export interface ImportOptions {
  readonly variant: VariantName | undefined;
  /** The import that this text is a part of. */
  readonly partOf: string | undefined;
  readonly requestId: string | undefined;
}

/** The whole text is read before any of it is stored, so a call that is refused changes nothing. */
export async function importGames(
  caller: Caller,
  text: string,
  { variant, partOf, requestId }: ImportOptions,
): Promise<Imported> {
  if (requestId !== undefined) orThrow(fields.parse(fields.requestId, requestId, 'requestId'));
  const named = orThrow(fields.parse(fields.optional(importId), partOf, 'import'));
  const id = named ?? derivedId('import', requestId);
  const { records, ...report } = await readWithinLimits(text, variant);

  const source = hash(
    'sha256',
    JSON.stringify(named ? [variant, text, named] : [variant, text]),
    'base64url',
  );
  const place = matchIds((query) => caller.query(query));
  let skipped = 0;
  async function store({ record, id: match, known }: Placed): Promise<Versioned<State>> {
    const command = { type: 'importMatch', record, source, import: id } as const;
    const add = () => caller.execute(matchKind, match, command, requestId);
    // An imported one may be this very call's, which is then a repeat.
    const added = known === 'played' ? undefined : await unlessRefused(add, 'ALREADY_EXISTS');
    if (added) return added;
    skipped++;
    return caller.trusted.read(matchKind, match);
  }

  const matches: Versioned<State>[] = [];
  let begun: Promise<unknown> | undefined;
  while (matches.length < records.length) {
    // The first game goes alone: where the request id is another call's, it is refused before any other is stored.
    const from = matches.length;
    const batch = await place(records.slice(from, from === 0 ? 1 : from + batchSize));
    if (batch.some(({ known }) => !known)) await (begun ??= beginImport(caller.trusted, id));
    matches.push(...(await Promise.all(batch.map(store))));
  }
  return { import: id, matches, skipped, ...report };
}

async function readWithinLimits(text: string, variant: VariantName | undefined) {
  const reader = new PdnReader(variant);
  const written: WrittenGame[] = [];
  const total = { games: 0, moves: 0, tags: 0 };
  for (const each of gamesWithPauses(text)) {
    await nextTurn();
    if (!each) continue;
    total.games = written.push(each);
    total.moves += each.moves.length;
    total.tags += each.tags.length;
    for (const what of ['games', 'moves', 'tags'] as const)
      if (total[what] > callLimits[what]) throw tooMany(what, written.at(-2), each);
    reader.survey(each);
  }
  const records: GameRecord[] = [];
  const problems: PdnProblem[] = [];
  for (const each of written) {
    const reading = reader.read(each);
    if (isProblem(reading)) problems.push(reading);
    else records.push(reading);
    await nextTurn();
  }
  return { records, problems, ...reader.report() };
}

/** Says where the text can be cut: after so many games, before the line on which `next` starts, if `last` has ended by then. */
function tooMany(limit: keyof typeof callLimits, last: WrittenGame | undefined, next: WrittenGame): Refused {
  const end = last && (last.result ?? last.moves.at(-1) ?? last.tags.at(-1) ?? last).line;
  const cut = end !== undefined && end < next.line ? { games: next.number - 1, line: next.line } : undefined;
  return new Refused(refuse.tooMuchToImport(limit, callLimits[limit], cut));
}
