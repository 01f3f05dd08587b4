import { pages } from '../../pages.ts';
import { RatingCard } from '#people/web/ratings/card.tsx';
import { useQuery } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { PersonRatingsDocument } from '#web/generated/graphql.ts';
import type { SectionProps } from '#web/module.ts';
import { t } from '../words.ts';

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
        />
      ))}
    </>
  );
}
