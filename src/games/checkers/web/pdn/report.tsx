import type { ComponentChildren } from 'preact';
import { explain } from '#web/browser/refusals.ts';
import type { RuleRefusal } from '../../pdn/reasons.ts';
import type { ImportPdnMutation } from '#web/generated/graphql.ts';
import { p, pdnAssumptions, pdnProblems, pdnRefusals } from '../words.ts';

export type Report = ImportPdnMutation['importPdn'];

const mostListed = 10;

/** The schema has `details` as any JSON, and the server gives each reason its own. */
export function worded<Reason extends string>(
  wordings: Record<Reason, (details: never) => string>,
  { reason, details }: { reason: Reason; details: unknown },
): string {
  const { refusal } = details as { refusal?: RuleRefusal };
  const cause =
    refusal &&
    explain({ ...refusal, details: { reason: refusal.details.rule, ...refusal.details } }, pdnRefusals);
  return [wordings[reason](details as never), cause].join(' ').trim();
}

/** `children` go under the counts, since the problems below them may fill many screens. */
export function PdnReport({
  matches,
  skipped,
  sampleName,
  problems,
  assumptions,
  children,
}: Report & { children: ComponentChildren }) {
  const counts = [
    p.imported(matches.length - skipped),
    skipped > 0 && p.skipped(skipped),
    problems.length > 0 && p.notRead(problems.length),
  ];
  return (
    <>
      <p>
        <b>{counts.filter(Boolean).join(' ')}</b>
      </p>
      {children}
      {sampleName && <p>{p.sampleName(sampleName)}</p>}
      {assumptions.map(({ games, ...assumption }, index) => (
        <p key={index}>
          <b>{p.assumed(games.slice(0, mostListed), games.length - mostListed)}</b>{' '}
          {worded(pdnAssumptions, assumption)}
        </p>
      ))}
      {problems.map(({ game, line, ...problem }) => (
        <p key={game}>
          <strong>{p.problem(game, line)}</strong> {worded(pdnProblems, problem)}
        </p>
      ))}
    </>
  );
}
