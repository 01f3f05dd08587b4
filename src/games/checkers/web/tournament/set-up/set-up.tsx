import { useState } from 'preact/hooks';
import type { Action } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { leaveTo } from '#web/browser/leave.ts';
import { mutate } from '#web/browser/placar.ts';
import { shortName } from '#web/browser/short-name.ts';
import { stored } from '#web/browser/storage.ts';
import { CreateTournamentDocument, type TournamentSystem, type Variant } from '#web/generated/graphql.ts';
import { DeletedThere } from '#web/ui/deleted.tsx';
import { Choice, Field, Form, Tick } from '#web/ui/form.tsx';
import { LookAlikes } from '#web/ui/look-alike.tsx';
import { Table, type Columns } from '#web/ui/table.tsx';
import { guestsIn } from './guests.ts';
import { MembersAmong } from './members-among.tsx';
import { tournamentPath } from '../paths.ts';
import { TermFields, termsIn, usualTieBreaks } from '../terms.tsx';
import { common } from '#web/words.ts';
import { n, t, variantOptions } from '../../words.ts';

/** The tab keeps the list of guests until the tournament is made, since it is long to type again. */
const item = 'placar.guests';

export function SetUp({ action }: { action: Action }) {
  const [name, setName] = useState('');
  const [typedId, setTypedId] = useState('');
  const id = typedId || shortName(name);
  const [system, setSystem] = useState<TournamentSystem>('SWISS');
  const [overTheBoard, setOverTheBoard] = useState(false);
  const [rated, setRated] = useState(false);
  const [guests, setGuests] = useState(stored('sessionStorage', item) ?? '');
  const entrants = guestsIn(guests);
  const names = entrants.map((each) => each.name);

  const create = (value: (name: string) => string) =>
    action.act(async () => {
      const { createTournament } = await mutate(CreateTournamentDocument, {
        ...termsIn(value),
        id,
        system,
        variant: value('variant') as Variant,
        overTheBoard,
        rated: value('rated') !== '',
        entrants,
      });
      stored('sessionStorage', item, null);
      await leaveTo(linkTo(tournamentPath(createTournament.id), { view: 'entrants' }));
    });

  const columns: Columns<(typeof entrants)[number]> = [
    { heading: common.name, cell: (entrant) => entrant.name, class: 'name' },
    { heading: t.rating, cell: ({ rating }) => rating ?? '–' },
  ];
  return (
    <Form class="card" onSend={create}>
      <div class="spread">
        <Field
          label={common.name}
          name="name"
          required
          maxLength={60}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
        <Field
          label={n.shortName}
          name="id"
          placeholder={shortName(name)}
          required={!shortName(name)}
          pattern="[\w\-]{1,64}"
          onInput={({ currentTarget }) => setTypedId(currentTarget.value.trim())}
        />
      </div>
      <DeletedThere game="TOURNAMENT" id={id} />
      <div class="spread">
        <Choice
          label={n.system}
          name="system"
          options={Object.entries(n.systems)}
          onChange={(value) => setSystem(value as TournamentSystem)}
        />
        <Choice label={t.variant} name="variant" options={variantOptions} />
        <Choice
          label={n.where}
          name="where"
          options={[
            ['', n.onScreens],
            ['board', n.overTheBoard],
          ]}
          onChange={(value) => setOverTheBoard(value !== '')}
        />
      </div>
      <div onChange={({ target }) => setRated((target as HTMLInputElement).checked)}>
        <Tick label={t.rated} name="rated" />
      </div>
      <TermFields
        {...{ system, overTheBoard, rated }}
        correctionSeconds={300}
        roundCount={5}
        clock={null}
        waitSeconds={300}
        dropEarlyLeavers
        tieBreaks={usualTieBreaks(system)}
      />
      <label class="field">
        <span>{n.guests}</span>
        <textarea
          rows={8}
          value={guests}
          onInput={({ currentTarget }) =>
            setGuests(stored('sessionStorage', item, currentTarget.value) ?? '')
          }
        />
      </label>
      <LookAlikes names={names} />
      <MembersAmong guests={names} />
      {entrants.length > 0 && <Table label={n.views.entrants} rows={entrants} columns={columns} />}
      <p class="muted">{`${n.entrants(entrants.length)}. ${n.members}`}</p>
      <button class="primary">{n.createNow}</button>
    </Form>
  );
}
