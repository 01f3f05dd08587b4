import { hash } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Caller } from '#api/caller.ts';
import type { Versioned } from '#contract/kind.ts';
import { orThrow, Refused, unlessRefused } from '#contract/refusal.ts';
import * as fields from '#contract/fields.ts';
import { importIds, type Placed } from './import-ids.ts';
import { matchKind } from './kind.ts';
import { gamesWithPauses, type WrittenGame } from '../pdn/games.ts';
import { callLimits } from '../pdn/limits.ts';
import type { PdnProblem } from '../pdn/problems.ts';
import { isProblem, PdnReader, type PdnReport } from '../pdn/read.ts';
import type { State } from './rules/match.ts';
import { refuse } from './rules/refusals.ts';
import type { VariantName } from './rules/variant.ts';
import type { GameRecord } from './rules/events.ts';

/** How many games are written at once. */
export const batchSize = 25;

export interface Imported extends PdnReport {
  readonly matches: Versioned<State>[];
  /** How many of the matches were stored already. */
  readonly skipped: number;
  readonly problems: PdnProblem[];
}

export interface ImportOptions {
  readonly variant: VariantName | undefined;
  readonly requestId: string | undefined;
}

/** The whole text is read before any of it is stored, so a call that is refused changes nothing. */
export async function importGames(
  caller: Caller,
  text: string,
  { variant, requestId }: ImportOptions,
): Promise<Imported> {
  if (requestId !== undefined) orThrow(fields.parse(fields.requestId, requestId, 'requestId'));
  const { records, ...report } = await readWithinLimits(text, variant);

  const source = hash('sha256', JSON.stringify([variant, text]), 'base64url');
  const place = importIds((query) => caller.query(query));
  let skipped = 0;
  async function store({ record, id, known }: Placed): Promise<Versioned<State>> {
    const add = () => caller.execute(matchKind, id, { type: 'importMatch', record, source }, requestId);
    const added = known ? undefined : await unlessRefused(add, 'ALREADY_EXISTS');
    if (added) return added;
    skipped++;
    return caller.trusted.read(matchKind, id);
  }

  const matches: Versioned<State>[] = [];
  while (matches.length < records.length) {
    // The first game goes alone: where the request id is another call's, it is refused before any other is stored.
    const from = matches.length;
    const batch = await place(records.slice(from, from === 0 ? 1 : from + batchSize));
    matches.push(...(await Promise.all(batch.map(store))));
  }
  return { matches, skipped, ...report };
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
      if (total[what] > callLimits[what]) throw tooMany(what);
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

const tooMany = (limit: keyof typeof callLimits) =>
  new Refused(refuse.tooMuchToImport(limit, callLimits[limit]));
