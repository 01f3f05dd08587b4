import { mutate } from '#web/browser/placar.ts';
import { SetLineUpDocument, type ScoreKind, type SeasonFragment } from '#web/generated/graphql.ts';
import { useEdits } from '#web/ui/edits.ts';
import { FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { isOutBy, teamNumbered, type Side, type Week } from '../view.ts';
import { l, s } from '../../words.ts';

interface Props extends Calling {
  readonly league: SeasonFragment;
  readonly week: Week;
  readonly side: Side;
  /** Only the secretary lends one team's bowler to another. */
  readonly lends: boolean;
}

const kinds = ['BOWLED', 'ABSENT', 'TEAM_ONLY'] as const;

export function LineUp({ league, week, side, lends, ...calling }: Props) {
  const { team, lineUp: now } =
    week.meetings.flatMap(({ sides }) => sides).find((each) => each.team.number === side.team.number) ?? side;
  const [starters, edit] = useEdits(
    now.map(({ bowler, kind }) => ({
      bowler: bowler ?? '',
      kind: kind === 'VACANT' ? 'BOWLED' : (kind as ScoreKind),
    })),
  );
  const others = league.teams.filter(({ number }) => number !== team.number);
  const inTeams = new Set(league.teams.flatMap(({ bowlers }) => bowlers));
  const groups = [
    [team.name, teamNumbered(league, team.number)?.bowlers ?? []],
    [l.substitutes, week.bowlers.map(({ name }) => name).filter((name) => !inTeams.has(name))],
    [
      l.otherTeams,
      others.flatMap((other) =>
        other.bowlers.filter(
          (name) => lends || isOutBy(other, week) || now.some(({ bowler }) => bowler === name),
        ),
      ),
    ],
  ] as const;
  const lent = week.meetings
    .flatMap(({ sides }) => sides)
    .filter((other) => other.team.number !== team.number)
    .flatMap((other) =>
      other.lineUp.flatMap(({ bowler }) =>
        bowler && starters.some((each) => each.bowler === bowler) ? s.lent(bowler, other.team.name) : [],
      ),
    );
  /** A bowler who has another position swaps with this one's. */
  const choose = (index: number, bowler: string) =>
    edit((all) => {
      const other = bowler ? all.findIndex((each) => each.bowler === bowler) : -1;
      const chosen = all[other] ?? { bowler, kind: 'BOWLED' };
      return all.map((each, at) => (at === index ? chosen : at === other ? (all[index] ?? each) : each));
    });
  const mark = (bowler: string, kind: ScoreKind) =>
    edit((all) => all.map((each) => (each.bowler === bowler ? { bowler, kind } : each)));
  const lineUp = starters.map((each) => (each.bowler ? each : { kind: 'VACANT' as const }));
  const ifLineUp = now.map(({ bowler, kind }) => ({ bowler, kind }));
  const call = () =>
    mutate(SetLineUpDocument, { league: league.id, week: week.number, team: team.number, lineUp, ifLineUp });
  return (
    <FormDialog
      title={l.lineUpOf(team.name)}
      call={call}
      saved={{ text: s.lineUpSaved(team.name) }}
      {...calling}
    >
      {starters.map(({ bowler, kind }, index) => (
        <div key={index} class="fields starter">
          <label class="field">
            <span>{l.position(index + 1)}</span>
            <select value={bowler} onChange={({ currentTarget }) => choose(index, currentTarget.value)}>
              <option value="">{l.kinds.VACANT}</option>
              {groups.map(
                ([label, bowlers], at) =>
                  bowlers.length > 0 && (
                    <optgroup key={at} label={label}>
                      {bowlers.map((name) => (
                        <option key={name}>{name}</option>
                      ))}
                    </optgroup>
                  ),
              )}
            </select>
          </label>
          <select
            aria-label={l.statusOf(index + 1)}
            value={kind}
            disabled={!bowler}
            onChange={({ currentTarget }) => mark(bowler, currentTarget.value as ScoreKind)}
          >
            {kinds.map((each) => (
              <option key={each} value={each}>
                {l.kinds[each]}
              </option>
            ))}
          </select>
        </div>
      ))}
      <p class="hint" aria-live="polite">
        {lent.join(' ')}
      </p>
      <p class="muted">{l.lineUpHint}</p>
    </FormDialog>
  );
}
