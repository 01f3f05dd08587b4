import type { ArchivedFragment } from '#web/generated/graphql.ts';
import { occasionOf } from '../occasion.ts';
import { namesOf } from '../sides.ts';
import { a, t } from '../words.ts';

/** A finished match in three lines. */
export function Summary({ match }: { match: ArchivedFragment }) {
  const { variant, result, ply, rated } = match;
  const facts = [
    result && t.results[result],
    a.moves(Math.ceil(ply / 2)),
    t.variants[variant],
    rated && t.rated,
  ];
  return (
    <>
      <b>{namesOf(match)}</b>
      <small>{facts.filter(Boolean).join(' · ')}</small>
      <small>{occasionOf(match)}</small>
    </>
  );
}
