import { useState } from 'preact/hooks';
import { day } from '#web/browser/dates.ts';
import { useQuery } from '#web/browser/hooks.ts';
import { wordsOfAll } from '#web/browser/language.ts';
import { mutate, ownRefusal } from '#web/browser/placar.ts';
import { explain } from '#web/browser/refusals.ts';
import {
  MergePeopleDocument,
  PersonPlayedDocument,
  SeparatePeopleDocument,
  type PersonPlayedQuery,
} from '#web/generated/graphql.ts';
import type { SectionProps } from '#web/module.ts';
import { CallDialog, closingAfter } from '#web/ui/form-dialog.tsx';
import { Form } from '#web/ui/form.tsx';
import { common } from '#web/words.ts';
import { NameField } from '../name-field.tsx';
import { about, p, wording } from '../words.ts';

interface Props extends SectionProps {
  /** The other record, where it is known already. */
  readonly other?: string | undefined;
  /** The page's person is the mistake, so the other is kept. */
  readonly keepsOther?: boolean;
  readonly onClose: () => void;
}

/** Asks for the second record of a person, and shows both with their games before it joins them. */
export function MergeDialog({ person, server, action, other: given, keepsOther = false, onClose }: Props) {
  const [other, choose] = useState(given);
  const find = (id: string) => {
    action.dismiss();
    if (id) choose(id);
    else action.refuse(ownRefusal(p.chooseSomeone));
  };
  return (
    <CallDialog title={p.merge} {...{ action, wording, onClose }}>
      {other ? (
        <Comparison own={person.id} {...{ other, keepsOther, action, onClose }} />
      ) : (
        <>
          <p class="wrap">{p.mergeHint(person.name)}</p>
          <Form onSend={(value) => find(value('name-person'))}>
            <NameField label={p.find} name="name" server={server} except={person.id} finds required />
            <button class="primary">{p.compare}</button>
          </Form>
        </>
      )}
    </CallDialog>
  );
}

type ComparisonProps = Pick<Props, 'action' | 'onClose'> &
  Record<'own' | 'other', string> & { keepsOther: boolean };

function Comparison({ own, other, keepsOther, action, onClose }: ComparisonProps) {
  const [swapped, swap] = useState(keepsOther);
  const both = [useQuery(PersonPlayedDocument, { id: own }), useQuery(PersonPlayedDocument, { id: other })];
  const refusal = both.find((each) => each.refusal)?.refusal;
  if (refusal) return <p role="alert">{explain(refusal)}</p>;
  const [kept, dropped] = (swapped ? both.reverse() : both).map(({ data }) => data?.person);
  if (kept === null || dropped === null) return <p role="alert">{p.noSuchPerson}</p>;
  if (!kept || !dropped) return null;
  const pair = { keep: kept.id, drop: dropped.id };
  const merge = closingAfter(action, onClose)(() => mutate(MergePeopleDocument, pair), {
    text: p.mergedNow,
    undo: () => mutate(SeparatePeopleDocument, pair),
  });
  return (
    <>
      <div class="records">
        <PersonRecord heading={p.staysRecord} person={kept} />
        <PersonRecord heading={p.joinsRecord} person={dropped} />
      </div>
      <p class="muted">{p.mergeOutcome}</p>
      <div class="buttons">
        <button onClick={onClose}>{common.cancel}</button>
        <button onClick={() => swap(!swapped)}>{p.keepOther}</button>
        <button class="danger" onClick={merge}>
          {p.mergeThem}
        </button>
      </div>
    </>
  );
}

type Played = NonNullable<PersonPlayedQuery['person']>;

function PersonRecord({ heading, person }: { heading: string; person: Played }) {
  return (
    <section aria-label={heading}>
      <small class="muted">{heading}</small>
      <h3 class="wrap">{person.name}</h3>
      <p class="muted wrap">{about(person)}</p>
      {person.latest.length === 0 ? <p>{p.noGames}</p> : <Latest latest={person.latest} />}
    </section>
  );
}

export function Latest({ latest }: Pick<Played, 'latest'>) {
  return (
    <dl class="latest">
      {[...new Set(latest.map(({ what }) => what))].map((sort) => (
        <div key={sort}>
          <dt>{wordsOfAll('bearers')[sort] ?? sort}</dt>
          {latest
            .filter(({ what }) => what === sort)
            .map(({ text, at }, index) => (
              <dd key={index} class="wrap">
                <bdi>{text}</bdi> {at && <small class="muted">{day.format(new Date(at))}</small>}
              </dd>
            ))}
        </div>
      ))}
    </dl>
  );
}
