import { pages } from '../../pages.ts';
import { RatingCard } from '#people/web/ratings/card.tsx';
import { day } from '#web/browser/dates.ts';
import { useQuery } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { PersonRatingsDocument, type PersonRatingsQuery } from '#web/generated/graphql.ts';
import type { SectionProps } from '#web/module.ts';
import '#web/styles/lines.css';
import { matchPath } from '../sides.ts';
import { tournamentPath } from '../tournament/paths.ts';
import { n, t, w } from '../words.ts';

type Point = NonNullable<PersonRatingsQuery['person']>['ratings'][number]['latest'][number];

/** A game over the board may have no match, so it leads to its round. */
function RatedGame({ at, value, match, tournament, round }: Point) {
  const what = round ? `${n.round(round)} · ${n.overTheBoard}` : w.match;
  const href = !round
    ? linkTo(matchPath(match))
    : tournament && linkTo(tournamentPath(tournament), { round: String(round) });
  const text = `${day.format(new Date(at))} · ${what}`;
  return (
    <li>
      {href ? <a href={href}>{text}</a> : <span>{text}</span>}
      <b>{Math.round(value)}</b>
    </li>
  );
}

export function PersonRatings({ person: { id }, again }: SectionProps) {
  const ratings = useQuery(PersonRatingsDocument, { id }, again).data?.person?.ratings ?? [];
  return (
    <>
      {ratings.map((rating) => (
        <RatingCard
          key={rating.variant}
          rating={rating}
          of={t.variants[rating.variant]}
          ladder={linkTo(pages.ladder, { variant: rating.variant })}
        >
          <ul class="lines" aria-label={w.latestRated}>
            {rating.latest.map((point) => <RatedGame key={point.match} {...point} />).reverse()}
          </ul>
        </RatingCard>
      ))}
    </>
  );
}
