import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { foldCase, tidyName } from '#contract/names.ts';
import { isMe, runs, type Server } from '#web/browser/rights.ts';
import type { BowlerInput, SheetFragment } from '#web/generated/graphql.ts';
import { NameField } from '#people/web/name-field.tsx';
import { Choice, Field, Form, Tick } from '#web/ui/form.tsx';
import { LookAlikes } from '#web/ui/look-alike.tsx';
import { isPartyLink } from './rights.ts';
import { common } from '#web/words.ts';
import { k, t } from '../words.ts';

interface Props {
  readonly bowler?: SheetFragment;
  readonly server: Server;
  /** The rest of the party, whose names and teams this bowler's may look like. */
  readonly others: readonly Pick<BowlerInput, 'name' | 'team'>[];
  readonly onSend: (bowler: BowlerInput, value: (name: string) => string, form: HTMLFormElement) => unknown;
  readonly children: ComponentChildren;
}

export const readBowler = (value: (name: string) => string): BowlerInput => ({
  name: value('name'),
  person: value('name-person') || null,
  team: value('team') || null,
  member: value('member') || null,
  handicap: Number(value('handicap')),
  noTap: Number(value('noTap')) || null,
  counts: value('counts') === 'yes',
  bumpers: value('bumpers') !== '',
});

/** Two names that give the same are one bowler's. */
export const matched = (name: string) => foldCase(tidyName(name) ?? name);

export function BowlerForm({ bowler, server, others, onSend, children }: Props) {
  const locked = Boolean(bowler?.nameLocked) && !runs(server);
  const [typed, setTyped] = useState({ name: '', team: '' });
  function note({ target }: Event): void {
    if (target instanceof HTMLInputElement && target.name in typed)
      setTyped({ ...typed, [target.name]: target.value.trim() });
  }
  const teams = others.flatMap(({ team }) => team ?? []);
  const isNewTeam = !teams.some((team) => foldCase(team) === foldCase(typed.team));
  return (
    <div onInput={note} onReset={() => setTyped({ name: '', team: '' })}>
      <Form onSend={(value, form) => onSend(readBowler(value), value, form)}>
        <NameField
          label={locked ? k.lockedName : common.name}
          name="name"
          required
          pattern=".*\S.*"
          readOnly={locked}
          server={server}
          initial={bowler}
        />
        <LookAlikes names={[typed.name]} known={others.map(({ name }) => name)} />
        {bowler?.person && !locked && <p class="muted">{k.renamedIsGuest}</p>}
        {bowler?.person && !locked && (runs(server) || isMe(server, bowler.person)) && (
          <Tick label={k.samePerson} name="samePerson" />
        )}
        <Tick label={k.bumpers} name="bumpers" defaultChecked={bowler?.bumpers} />
        <details open={!!bowler}>
          <summary>{k.more}</summary>
          <div class="form">
            <div class="fields">
              <Field label={t.team} name="team" defaultValue={bowler?.team ?? ''} />
              <Field
                label={t.handicap}
                name="handicap"
                type="number"
                min={0}
                max={300}
                defaultValue={bowler && String(bowler.handicap)}
              />
              <Choice
                label={t.noTap}
                name="noTap"
                initial={bowler?.noTap}
                options={[
                  ['', k.off],
                  [9, '9'],
                  [8, '8'],
                  [7, '7'],
                ]}
              />
            </div>
            <LookAlikes names={isNewTeam ? [typed.team] : []} known={teams} />
            {isPartyLink(server) ? (
              <input type="hidden" name="member" value={bowler?.member ?? ''} />
            ) : (
              <Field label={k.member} name="member" defaultValue={bowler?.member ?? ''} />
            )}
            <Choice
              label={k.counts}
              name="counts"
              initial={bowler?.counts === false ? 'no' : 'yes'}
              options={[
                ['yes', k.yes],
                ['no', k.no],
              ]}
            />
          </div>
        </details>
        {children}
      </Form>
    </div>
  );
}
