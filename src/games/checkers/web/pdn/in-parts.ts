import { Refusal } from '#client/index.ts';
import { mutate } from '#web/browser/placar.ts';
import { ImportPdnDocument, type Variant } from '#web/generated/graphql.ts';
import type { Report } from './report.tsx';

interface Cut {
  readonly games: number;
  readonly line: number;
}

/** Where the server says that a text is to be cut, if it has more than one call may. */
const cutIn = (error: unknown) =>
  error instanceof Refusal && error.code === 'LIMIT_EXCEEDED' && 'line' in error.details
    ? (error.details as unknown as Cut)
    : undefined;

/** `part` began after so many games and lines of the whole text. */
function joined(earlier: Report | undefined, part: Report, games: number, lines: number): Report {
  if (!earlier) return part;
  return {
    import: part.import,
    matches: [...earlier.matches, ...part.matches],
    skipped: earlier.skipped + part.skipped,
    sampleName: /[^ -~]/.test(earlier.sampleName ?? '')
      ? earlier.sampleName
      : (part.sampleName ?? earlier.sampleName),
    problems: [
      ...earlier.problems,
      ...part.problems.map((each) => ({ ...each, game: games + each.game, line: lines + each.line })),
    ],
    assumptions: [
      ...earlier.assumptions,
      ...part.assumptions.map((each) => ({ ...each, games: each.games.map((game) => games + game) })),
    ],
  };
}

/** Sends a text in as many calls as it takes, all of one import. `show` is given the report so far after each. */
export async function importInParts(
  text: string,
  { variant, partOf }: { variant: Variant | null; partOf: string | undefined },
  show: (report: Report) => void,
): Promise<void> {
  const all = text.split(/\r\n?|\n/);
  let report: Report | undefined;
  let [games, lines] = [0, 0];
  async function send(end: number): Promise<void> {
    const pdn = all.slice(lines, end).join('\n');
    const { importPdn } = await mutate(ImportPdnDocument, { pdn, variant, import: report?.import ?? partOf });
    show((report = joined(report, importPdn, games, lines)));
    lines = end;
  }
  while (lines < all.length) {
    try {
      await send(all.length);
    } catch (error) {
      const cut = cutIn(error);
      if (!cut) throw error;
      await send(lines + cut.line - 1);
      games += cut.games;
    }
  }
}
