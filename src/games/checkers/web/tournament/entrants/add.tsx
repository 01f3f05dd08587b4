import { useState } from 'preact/hooks';
import { lookAlike } from '#contract/look-alike.ts';
import { NameField } from '#people/web/name-field.tsx';
import type { Saved } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import {
  AddEntrantDocument,
  RemoveEntrantDocument,
  type AddEntrantMutation,
} from '#web/generated/graphql.ts';
import { Choice, Form } from '#web/ui/form.tsx';
import { LookAlikes } from '#web/ui/look-alike.tsx';
import { computerIn, usePlayers } from '../../computers.ts';
import { entrantsOf, type ViewProps } from '../view.ts';
import { RatingField, ratingIn } from './rating-field.tsx';
import { common } from '#web/words.ts';
import { n, t } from '../../words.ts';

export function Add({ tournament, server, action }: ViewProps) {
  const { id, variant, overTheBoard } = tournament;
  const players = usePlayers(variant);
  const [typed, setTyped] = useState('');
  const known = entrantsOf(tournament).map(({ name }) => name);

  /** A member who was chosen from the list had no whole name typed, so a look-alike is pointed out here too. */
  function said({ addEntrant: { entrants } }: AddEntrantMutation): Saved {
    const added = entrants[entrants.length - 1];
    if (!added) return {};
    const like = lookAlike(added.name, known);
    return {
      text: [n.entered(added.name), like && common.looksLike(added.name, like)].filter(Boolean).join(' '),
      undo: () => mutate(RemoveEntrantDocument, { tournament: id, entrant: added.number }),
    };
  }
  async function add(value: (name: string) => string, form: HTMLFormElement): Promise<void> {
    const { bot, engine } = computerIn(value('bot'));
    const entrant = {
      name: value('name') || (bot && t.computer(bot)) || null,
      person: value('name-person') || null,
      rating: ratingIn(value('rating')),
      bot,
      engine,
    };
    const done = await action.save(() => mutate(AddEntrantDocument, { tournament: id, entrant }), said);
    if (!done) return;
    form.reset();
    setTyped('');
    form.querySelector('input')?.focus();
  }
  return (
    <Form class="card off-paper" onSend={add}>
      <div onInput={({ target }) => setTyped((target as HTMLInputElement).value.trim())}>
        <NameField label={common.name} name="name" server={server} maxLength={60} />
      </div>
      <LookAlikes names={[typed]} known={known} />
      <div class="spread">
        <RatingField />
        {!overTheBoard && <Choice label={n.playedBy} name="bot" options={players} />}
        <button class="primary">{n.add}</button>
      </div>
    </Form>
  );
}
