import { useState } from 'preact/hooks';
import { perfectGame } from '../../../league/rules/limits.ts';
import { lookAlike } from '#contract/look-alike.ts';
import { NameField } from '#people/web/name-field.tsx';
import { mutate } from '#web/browser/placar.ts';
import {
  AddLeagueBowlerDocument,
  MergeLeagueBowlersDocument,
  RemoveLeagueBowlerDocument,
  RestoreLeagueBowlerDocument,
  UpdateLeagueBowlerDocument,
  type AveragesFragment,
} from '#web/generated/graphql.ts';
import { onlyEdited } from '#web/ui/edits.ts';
import { CallDialog, closingAfter, FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { Choice, Field } from '#web/ui/form.tsx';
import { LookAlikes } from '#web/ui/look-alike.tsx';
import { common } from '#web/words.ts';
import { l, s, t } from '../../words.ts';
import type { Group } from '../averages.tsx';
import { BowlerRecord } from '../bowler-season.tsx';
import { change } from '../change.tsx';
import type { ViewProps } from '../view.ts';

interface Props extends ViewProps, Calling, Pick<Group, 'team'> {
  readonly all: readonly AveragesFragment[];
  readonly bowler?: AveragesFragment;
}

/** Shows both records with their games, and asks which name stays. */
function MergeDialog({ league, all, bowler, ...calling }: Props & { bowler: AveragesFragment }) {
  const others = all
    .filter(({ number }) => number !== bowler.number)
    .sort((a, b) => a.name.localeCompare(b.name));
  const [name, choose] = useState(
    lookAlike(
      bowler.name,
      others.map((each) => each.name),
    ) ?? '',
  );
  const other = others.find((each) => each.name === name);
  const merge = (keep: AveragesFragment, drop: AveragesFragment) =>
    closingAfter(calling.action, calling.onClose)(
      () => change(MergeLeagueBowlersDocument, { league: league.id, keep: keep.name, drop: drop.name }),
      {
        text: s.merged(drop.name, keep.name),
        undo: () => change(RestoreLeagueBowlerDocument, { league: league.id, bowler: drop.number }),
      },
    );
  return (
    <CallDialog title={s.mergeOf(bowler.name)} {...calling}>
      <Choice
        label={s.sameAs}
        name="other"
        options={[['', '…'], ...others.map((each) => [each.name, each.name] as const)]}
        initial={name}
        onChange={choose}
      />
      <p class="muted">{s.mergeHint}</p>
      {other && (
        <>
          <div class="form records">
            <BowlerRecord league={league} number={bowler.number} />
            <BowlerRecord key={other.number} league={league} number={other.number} />
          </div>
          <div class="buttons">
            <button class="wrap" onClick={merge(other, bowler)}>
              {s.keep(other.name)}
            </button>
            <button class="wrap" onClick={merge(bowler, other)}>
              {s.keep(bowler.name)}
            </button>
          </div>
        </>
      )}
    </CallDialog>
  );
}

/** Adds a bowler, or changes, removes or merges one. */
export function BowlerDialog(props: Props) {
  const { league, server, team, bowler, all, ...calling } = props;
  const [merging, setMerging] = useState(false);
  const [typed, setTyped] = useState('');
  if (merging && bowler) return <MergeDialog {...props} bowler={bowler} />;
  const place = team && bowler ? team.bowlers.indexOf(bowler.name) + 1 : null;
  const remove = (name: string) => mutate(RemoveLeagueBowlerDocument, { league: league.id, name });
  /** Gives the way to take it back, where that is one call. */
  async function call(value: (name: string) => string, form: HTMLFormElement) {
    const number = (name: string) => (value(name) === '' ? null : Number(value(name)));
    const given = {
      name: value('name'),
      person: value('name-person') || null,
      enteringAverage: number('average'),
    };
    if (!bowler) {
      await mutate(AddLeagueBowlerDocument, { league: league.id, bowler: given, team: number('team') });
      return { undo: () => remove(given.name) };
    }
    const changes = onlyEdited(
      form,
      { ...given, team: number('team'), place: number('team') ? number('place') : undefined },
      { person: /^name-person$/, enteringAverage: /^average$/ },
    );
    await change(UpdateLeagueBowlerDocument, { league: league.id, name: bowler.name, changes });
    return {};
  }
  const removal = ({ name, number }: AveragesFragment) =>
    closingAfter(calling.action, calling.onClose)(() => remove(name), {
      text: s.removed(name),
      undo: () => change(RestoreLeagueBowlerDocument, { league: league.id, bowler: number }),
    });
  const teams = league.teams.map(({ number, name }) => [number, name] as const);
  return (
    <FormDialog
      title={bowler ? common.editOf(bowler.name) : t.addBowler}
      call={call}
      saved={(saved) => saved}
      {...calling}
    >
      <div onInput={({ target }) => setTyped((target as HTMLInputElement).value.trim())}>
        <NameField label={common.name} name="name" server={server} initial={bowler} required />
      </div>
      <LookAlikes names={[typed]} known={all.filter((each) => each !== bowler).map(({ name }) => name)} />
      <Field
        label={l.entering}
        name="average"
        type="number"
        min={0}
        max={perfectGame}
        defaultValue={String(bowler?.enteringAverage ?? '')}
      />
      <Choice
        label={t.team}
        name="team"
        options={[...teams, ['', l.substitute]]}
        initial={team?.number ?? ''}
      />
      {team && place && (
        <Choice
          label={l.order}
          name="place"
          options={team.bowlers.map((_, index) => [index + 1, String(index + 1)])}
          initial={place}
        />
      )}
      {bowler && (
        <div class="buttons">
          <button type="button" onClick={() => setMerging(true)}>
            {s.merge}
          </button>
          <button type="button" class="danger" onClick={removal(bowler)}>
            {common.remove}
          </button>
        </div>
      )}
    </FormDialog>
  );
}
