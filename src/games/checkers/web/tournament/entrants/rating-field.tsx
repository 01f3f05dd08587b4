import { Field } from '#web/ui/form.tsx';
import { t } from '../../words.ts';

export const RatingField = ({ initial }: { initial?: number | null }) => (
  <Field label={t.rating} name="rating" type="number" min={0} max={9999} defaultValue={initial ?? ''} />
);

export const ratingIn = (text: string) => (text ? Number(text) : null);
