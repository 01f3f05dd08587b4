import { useState } from 'preact/hooks';
import { useQuery, type Action } from '#web/browser/hooks.ts';
import { mutate, ownRefusal } from '#web/browser/placar.ts';
import { readsAll, type Server } from '#web/browser/rights.ts';
import { stored } from '#web/browser/storage.ts';
import { ChallengeDocument, OpponentsDocument, type Side, type Variant } from '#web/generated/graphql.ts';
import { NameField } from '#people/web/name-field.tsx';
import { Choice, Form, Tick } from '#web/ui/form.tsx';
import { asked, askedVariant } from '../asked.ts';
import { ClockChoice, clockIn } from '../time-controls.tsx';
import { l, t, variantOptions } from '../words.ts';
import { variantNames } from '../../match/rules/variant.ts';

const item = 'placar.challenge';

/** A club mostly plays one way, so the device keeps the last terms. */
const [lastVariant, lastClock = '', lastRated] = (stored('localStorage', item) ?? '').split(' ');

const invited = { id: asked.get('opponent') ?? '', name: asked.get('name') ?? '' };

/** Only staff may search the people, so a member chooses from the ladder. */
function Opponent({ server, variant, person }: { server: Server; variant: Variant; person: string }) {
  const rungs = useQuery(OpponentsDocument, { variant }).data?.ladder.nodes ?? [];
  if (readsAll(server))
    return (
      <NameField
        label={l.against}
        name="opponent"
        server={server}
        except={person}
        finds
        {...(invited.id && { initial: { name: invited.name, person: invited.id } })}
      />
    );
  const people = rungs.map((rung) => rung.person).sort((a, b) => a.name.localeCompare(b.name));
  const names = new Map([...(invited.id ? [invited] : []), ...people].map(({ id, name }) => [id, name]));
  names.delete(person);
  return (
    <Choice
      label={l.against}
      name="opponent-person"
      options={[['', l.anyone], ...names]}
      initial={invited.id}
    />
  );
}

export function Offer({ server, person, action }: { server: Server; person: string; action: Action }) {
  const [initial] = useState(askedVariant ?? variantNames.find((name) => name === lastVariant) ?? 'HOUSE');
  const [variant, setVariant] = useState(initial);

  function send(value: (name: string) => string): void {
    if (value('opponent') && !value('opponent-person')) {
      action.refuse(ownRefusal(l.unchosen));
      return;
    }
    stored('localStorage', item, [value('variant'), value('clock'), value('rated')].join(' '));
    const terms = {
      variant: value('variant') as Variant,
      clock: clockIn(value('clock')),
      rated: value('rated') !== '',
    };
    void action.act(() =>
      mutate(ChallengeDocument, {
        ...terms,
        person,
        side: (value('side') || null) as Side | null,
        opponent: value('opponent-person') || null,
      }),
    );
  }

  return (
    <Form class="card" onSend={send}>
      <h2>{l.make}</h2>
      <div class="spread">
        <Choice
          label={t.variant}
          name="variant"
          options={variantOptions}
          initial={initial}
          onChange={(value) => setVariant(value as Variant)}
        />
        <ClockChoice initial={clockIn(lastClock)} />
        <Choice label={l.ownSide} name="side" options={[['', l.byLot], ...Object.entries(t.sides)]} />
      </div>
      <Opponent {...{ server, variant, person }} />
      <Tick label={t.rated} name="rated" defaultChecked={Boolean(lastRated)} />
      <button class="primary">{l.make}</button>
    </Form>
  );
}
