import type { ImportPdnMutation } from '#web/generated/graphql.ts';
import { assumptionWords, problemWords } from './reasons.ts';
import { t } from './words.ts';

export type Report = ImportPdnMutation['importPdn'];

const mostListed = 10;

/** The schema has `details` as any JSON, and the server gives each reason its own. */
function worded<Reason extends string>(
  wordings: Record<Reason, (details: never) => string>,
  { reason, details }: { reason: Reason; details: unknown },
): string {
  return wordings[reason](details as never);
}

export function PdnReport({ matches, skipped, sampleName, problems, assumptions }: Report) {
  const counts = [
    t.imported(matches.length - skipped),
    skipped > 0 && t.skipped(skipped),
    problems.length > 0 && t.notRead(problems.length),
  ];
  return (
    <>
      <p>
        <b>{counts.filter(Boolean).join(' ')}</b>
      </p>
      {sampleName && <p>{t.sampleName(sampleName)}</p>}
      {assumptions.map(({ games, ...assumption }, index) => (
        <p key={index}>
          <b>{t.assumed(games.slice(0, mostListed), games.length - mostListed)}</b>{' '}
          {worded(assumptionWords, assumption)}
        </p>
      ))}
      {problems.map(({ game, line, ...problem }) => (
        <p key={game}>
          <strong>{t.problem(game, line)}</strong> {worded(problemWords, problem)}
        </p>
      ))}
    </>
  );
}
