import { useState } from 'preact/hooks';
import { longestName } from '#contract/names.ts';
import { useQuery } from '#web/browser/hooks.ts';
import { PeopleLikeDocument, type SomeoneFragment } from '#web/generated/graphql.ts';
import { Field } from '#web/ui/form.tsx';
import { common } from '#web/words.ts';
import { PersonRows } from './person-rows.tsx';
import { p } from '../words.ts';

const mostShown = 5;

/** A person's own name as staff type it, with those who are registered under it or under one like it. */
export function PersonName({ person }: { person?: SomeoneFragment }) {
  const [name, setName] = useState('');
  const found =
    useQuery(PeopleLikeDocument, { name }).data?.peopleLike.filter(({ id }) => id !== person?.id) ?? [];
  const namesakes = found.filter((each) => each.name.toLowerCase() === name.toLowerCase()).length;
  const [like] = found;
  return (
    <>
      <Field
        label={common.name}
        name="name"
        required
        pattern=".*\S.*"
        defaultValue={person?.name}
        onInput={({ currentTarget }) => setName(currentTarget.value.trim().slice(0, longestName))}
      />
      <p class="hint" aria-live="polite">
        {like && (namesakes > 0 ? p.namesakes(namesakes) : common.looksLike(name, like.name))}
      </p>
      {like && <PersonRows people={found.slice(0, mostShown)} />}
    </>
  );
}
