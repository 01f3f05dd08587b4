import { sum } from '../../league/rules/terms.ts';
import type {
  HighsFragment,
  ResultFragment,
  SeasonFragment,
  StandingFragment,
} from '#web/generated/graphql.ts';
import './tables.css';
import { numbersTo } from './view.ts';
import { figure, l, t } from '../words.ts';

// What the standings sheet and the TV both show.

type Rules = SeasonFragment['rules'];

export function StandingsTable({ rows, rules }: { rows: readonly StandingFragment[]; rules: Rules }) {
  const hasUnearned = rows.some(({ unearned }) => unearned > 0);
  return (
    <table class="figures standings">
      <thead>
        <tr>
          <th>{l.place}</th>
          <th class="name">{t.team}</th>
          <th>{l.won}</th>
          <th>{l.lost}</th>
          {hasUnearned && <th class="wide">{l.unearned}</th>}
          <th class={rules.handicap ? 'wide' : undefined}>{l.pins}</th>
          {rules.handicap && <th>{l.withHandicap}</th>}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ place, team, won, lost, unearned, pins, pinsWithHandicap }) => (
          <tr key={team.number}>
            <td>{place}</td>
            <th class="name" scope="row">
              <TeamName team={team} />
            </th>
            <td class="main">{figure(won)}</td>
            <td>{figure(lost)}</td>
            {hasUnearned && <td class="wide">{figure(unearned)}</td>}
            <td class={rules.handicap ? 'wide' : undefined}>{figure(pins)}</td>
            {rules.handicap && <td>{figure(pinsWithHandicap)}</td>}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export const TeamName = ({ team: { number, name } }: { team: { number: number; name: string } }) => (
  <span class="team-name">
    <small>{number}</small> {name}
  </span>
);

export const meetingTitle = ({ lanes }: Pick<ResultFragment, 'lanes'>, index: number) =>
  lanes.length > 0 ? l.lanes(lanes) : l.meeting(index + 1);

/** Each team's games with handicap, and its points. */
export function ResultTable({
  meeting: { sides },
  rules,
  title,
}: {
  meeting: ResultFragment;
  rules: Rules;
  title: string;
}) {
  const bowled = sides.flatMap(({ games }) => games.filter(({ complete }) => complete));
  const numbers = numbersTo(Math.max(0, ...bowled.map(({ number }) => number)));
  const many = rules.games > 4 ? 'wide' : undefined;
  return (
    <table class="figures result">
      <thead>
        <tr>
          <th class="name">{title}</th>
          {numbers.map((number) => (
            <th key={number} class={many}>
              {l.shortGame(number)}
            </th>
          ))}
          {numbers.length > 0 && [t.total, t.points].map((label) => <th key={label}>{label}</th>)}
        </tr>
      </thead>
      <tbody>
        {sides.map(({ team, games, won }) => {
          const totals = games.map(({ complete, scratch, handicap }) =>
            complete ? scratch + handicap : undefined,
          );
          return (
            <tr key={team.number}>
              <th class="name" scope="row">
                <TeamName team={team} />
              </th>
              {numbers.map((number) => (
                <td key={number} class={many}>
                  {totals[number - 1]}
                </td>
              ))}
              {numbers.length > 0 && (
                <>
                  <td>{sum(totals, (total = 0) => total)}</td>
                  <td class="main">{figure(won)}</td>
                </>
              )}
            </tr>
          );
        })}
        {sides.length === 1 && (
          <tr>
            <td class="name muted" colSpan={numbers.length > 0 ? numbers.length + 3 : 1}>
              {l.bye}
            </td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

/** The awards that have a leader, and mean something under these rules. */
export const awardsOf = (highs: HighsFragment, { handicap, teamSize }: Rules) =>
  (Object.keys(l.highs) as (keyof typeof l.highs)[]).filter(
    (award) =>
      highs[award].length > 0 &&
      (Boolean(handicap) || !award.endsWith('Handicap')) &&
      (teamSize > 1 || !award.startsWith('team')),
  );

export function HighTable({ highs, award }: { highs: HighsFragment; award: keyof typeof l.highs }) {
  return (
    <table class="figures">
      <thead>
        <tr>
          <th class="name" colSpan={2}>
            {l.highs[award]}
          </th>
        </tr>
      </thead>
      <tbody>
        {highs[award].map(({ name, value }) => (
          <tr key={name}>
            <th class="name" scope="row">
              {name}
            </th>
            <td class="main">{award === 'improved' && value > 0 ? `+${value}` : value}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
