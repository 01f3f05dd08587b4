import { useRef, useState } from 'preact/hooks';
import { useQuery, type Action } from '#web/browser/hooks.ts';
import { mutate, ownRefusal } from '#web/browser/placar.ts';
import { readsAll, type Server } from '#web/browser/rights.ts';
import { stored } from '#web/browser/storage.ts';
import {
  CancelChallengeDocument,
  ChallengeDocument,
  OpponentsDocument,
  type Side,
  type Variant,
} from '#web/generated/graphql.ts';
import { NameField } from '#people/web/name-field.tsx';
import { Choice, Form, Tick } from '#web/ui/form.tsx';
import { asked } from '#web/browser/asked.ts';
import { askedVariant } from '../asked.ts';
import { ClockChoice, clockIn } from '../time-controls.tsx';
import { l, t, variantOptions } from '../words.ts';
import { variantNames } from '../../match/rules/variant.ts';

const item = 'placar.challenge';

/** A club mostly plays one way, so the device keeps the last terms. */
const [lastVariant, lastClock = '', lastRated] = (stored('localStorage', item) ?? '').split(' ');

const invited = { id: asked.get('opponent') ?? '', name: asked.get('name') ?? '' };

interface Props {
  readonly server: Server;
  readonly person: string;
  /** Those who have a challenge on show. */
  readonly waiting: readonly { readonly id: string; readonly name: string }[];
}

/** Only staff may search the people, so a member chooses among those whom they are shown anyway. */
function Opponent({ server, variant, person, waiting }: Props & { variant: Variant }) {
  const { data } = useQuery(OpponentsDocument, { variant, person });
  // One who was chosen stays in the list when they leave it, or the challenge would go to anyone.
  const known = useRef(new Map(invited.id ? [[invited.id, invited.name]] : [])).current;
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
  const onLadder = data?.ladder.nodes.map((rung) => rung.person) ?? [];
  for (const { id, name } of [...waiting, ...onLadder, ...(data?.person?.opponents ?? [])])
    known.set(id, name);
  known.delete(person);
  const names = [...known].sort(([, a], [, b]) => a.localeCompare(b));
  return (
    <>
      <Choice
        label={l.against}
        name="opponent-person"
        options={[['', l.anyone], ...names]}
        initial={invited.id}
      />
      <small class="muted">{l.notListed}</small>
    </>
  );
}

export function Offer({ action, ...props }: Props & { action: Action }) {
  const { person } = props;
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
    const wishes = {
      side: (value('side') || null) as Side | null,
      opponent: value('opponent-person') || null,
    };
    void action.save(
      () => mutate(ChallengeDocument, { ...terms, ...wishes, person }),
      ({ challenge: { id } }) => ({
        text: l.made,
        undo: () => mutate(CancelChallengeDocument, { id, person }),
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
      <Opponent {...props} variant={variant} />
      <Tick label={t.rated} name="rated" defaultChecked={Boolean(lastRated)} />
      <button class="primary">{l.make}</button>
    </Form>
  );
}
