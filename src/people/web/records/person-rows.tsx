import type { ComponentChildren } from 'preact';
import { linkTo } from '#web/browser/language.ts';
import type { SomeoneFragment } from '#web/generated/graphql.ts';
import { personPath } from '../paths.ts';
import { about } from '../words.ts';

interface Props {
  readonly people: readonly SomeoneFragment[];
  readonly beside?: (person: SomeoneFragment) => ComponentChildren;
}

/** People, each leading to their page. */
export const PersonRows = ({ people, beside }: Props) => (
  <ul class={beside ? 'rows with-buttons' : 'rows'}>
    {people.map((person) => (
      <li key={person.id}>
        <a class="stacked" href={linkTo(personPath(person.id))}>
          <strong class="wrap">{person.name}</strong>
          <span class="wrap muted">{about(person)}</span>
        </a>
        {beside?.(person)}
      </li>
    ))}
  </ul>
);
