import { useState } from 'preact/hooks';
import { moment } from '#web/browser/dates.ts';
import { useQuery } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import {
  PeopleLikeDocument,
  PersonChangesDocument,
  SeparatePeopleDocument,
  TakeGamesBackDocument,
} from '#web/generated/graphql.ts';
import type { SectionProps } from '#web/module.ts';
import { Confirm } from '#web/ui/dialog.tsx';
import '../grant-list.css';
import { MergeDialog } from './merge-dialog.tsx';
import { PersonRows } from './person-rows.tsx';
import { p } from '../words.ts';

/** The records that may be this same person, for the desk. A newcomer who registers is shown nobody. */
export function MaybeTheSame(props: SectionProps) {
  const { person, again } = props;
  const found = useQuery(PeopleLikeDocument, { name: person.name }, again).data?.peopleLike;
  const others = found?.filter(({ id }) => id !== person.id) ?? [];
  const [other, compare] = useState<string>();
  return (
    <>
      {others.length > 0 && (
        <section class="card">
          <h2>{p.similarNames}</h2>
          <PersonRows
            people={others}
            beside={({ id, name }) => (
              <button aria-label={`${p.compare}: ${name}`} onClick={() => compare(id)}>
                {p.compare}
              </button>
            )}
          />
        </section>
      )}
      {other && <MergeDialog {...props} other={other} onClose={() => compare(undefined)} />}
    </>
  );
}

/** The merges and the gifts of games that stand, each with its way back. */
export function PersonChanges({ person, action, again }: SectionProps) {
  const { merged = [], gifts = [] } =
    useQuery(PersonChangesDocument, { id: person.id }, again).data?.person ?? {};
  const changes = [
    ...merged.map(({ id: drop, name, note, mergedAt }) => ({
      id: drop,
      text: p.mergedIn([name, note].filter(Boolean).join(', ')),
      at: mergedAt,
      button: p.separate,
      sure: p.separateSure(name),
      run: () =>
        action.save(() => mutate(SeparatePeopleDocument, { keep: person.id, drop }), {
          text: p.separatedNow,
        }),
    })),
    ...gifts.map(({ id: gift, games, givenAt }) => ({
      id: gift,
      text: games == null ? p.givenInPart : p.gift(games),
      at: givenAt,
      button: p.takeBack,
      sure: p.takeBackSure,
      run: () =>
        action.save(
          () => mutate(TakeGamesBackDocument, { person: person.id, gift }),
          ({ takeGamesBack }) => ({ text: p.takenBack(takeGamesBack) }),
        ),
    })),
  ].sort((one, other) => other.at.localeCompare(one.at));
  const [asked, ask] = useState<(typeof changes)[number]>();
  if (changes.length === 0) return null;
  return (
    <section class="card">
      <h2>{p.changes}</h2>
      <ul class="grants">
        {changes.map((change) => (
          <li key={change.id}>
            <p>
              <strong class="wrap">{change.text}</strong>
              <small class="muted">{moment.format(new Date(change.at))}</small>
            </p>
            <button
              class="danger"
              aria-label={`${change.button}: ${change.text}`}
              onClick={() => ask(change)}
            >
              {change.button}
            </button>
          </li>
        ))}
      </ul>
      {asked && (
        <Confirm
          title={asked.button}
          text={asked.sure}
          onYes={() => void asked.run()}
          onClose={() => ask(undefined)}
        />
      )}
    </section>
  );
}
