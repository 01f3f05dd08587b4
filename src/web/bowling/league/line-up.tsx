import { useState } from 'preact/hooks';
import { mutate } from '../../client/operations.ts';
import { SetLineUpDocument, type ScoreKind, type SeasonFragment } from '../../generated/graphql.ts';
import { Task, type TaskProps } from '../../ui/task.tsx';
import type { Side, Week } from './view.ts';
import { l } from './words.ts';

interface Props extends TaskProps {
  readonly league: SeasonFragment;
  readonly week: Week;
  readonly side: Side;
}

const kinds = ['BOWLED', 'ABSENT', 'TEAM_ONLY'] as const;

export function LineUp({ league, week, side: { team, lineUp: now }, ...task }: Props) {
  const [starters, setStarters] = useState(
    now.map(({ bowler, kind }) => ({
      bowler: bowler ?? '',
      kind: kind === 'VACANT' ? 'BOWLED' : (kind as ScoreKind),
    })),
  );
  const names = (isIn: (number: number | undefined) => boolean) =>
    week.bowlers.filter((each) => isIn(each.team?.number)).map(({ name }) => name);
  const groups = [
    [team.name, league.teams[team.number - 1]?.bowlers ?? []],
    [l.substitutes, names((number) => !number)],
    [l.otherTeams, names((number = team.number) => number !== team.number)],
  ] as const;
  /** A bowler who has another position swaps with this one's. */
  function choose(index: number, bowler: string): void {
    const other = bowler ? starters.findIndex((each) => each.bowler === bowler) : -1;
    const chosen = starters[other] ?? { bowler, kind: 'BOWLED' };
    setStarters(
      starters.map((each, at) => (at === index ? chosen : at === other ? (starters[index] ?? each) : each)),
    );
  }
  const lineUp = starters.map((each) => (each.bowler ? each : { kind: 'VACANT' as const }));
  const call = () =>
    mutate(SetLineUpDocument, { league: league.id, week: week.number, team: team.number, lineUp });
  return (
    <Task title={l.lineUpOf(team.name)} call={call} {...task}>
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
            onChange={({ currentTarget }) =>
              setStarters(
                starters.map((each, at) =>
                  at === index ? { bowler, kind: currentTarget.value as ScoreKind } : each,
                ),
              )
            }
          >
            {kinds.map((each) => (
              <option key={each} value={each}>
                {l.kinds[each]}
              </option>
            ))}
          </select>
        </div>
      ))}
      <p class="muted">{l.lineUpHint}</p>
    </Task>
  );
}
