import { sum } from '../../league/rules/terms.ts';
import type {
  AdjustmentFragment,
  HighsFragment,
  LeaderFragment,
  ResultFragment,
  SeasonFragment,
  StandingFragment,
} from '#web/generated/graphql.ts';
import { names, Table, type Columns } from '#web/ui/table.tsx';
import './tables.css';
import { numbersTo } from './view.ts';
import { figure, l, s, t } from '../words.ts';

// What the standings sheet and the TV both show.

type Rules = SeasonFragment['rules'];
type Side = ResultFragment['sides'][number];

export function StandingsTable({ rows, rules }: { rows: readonly StandingFragment[]; rules: Rules }) {
  const hasUnearned = rows.some(({ unearned }) => unearned > 0);
  const columns: Columns<StandingFragment> = [
    { heading: l.place, cell: ({ place }) => place },
    names(t.team, ({ team }) => <TeamName team={team} />),
    { heading: l.won, cell: ({ won }) => figure(won), main: true },
    { heading: l.lost, cell: ({ lost }) => figure(lost) },
    hasUnearned && { heading: l.unearned, cell: ({ unearned }) => figure(unearned), class: 'wide' },
    { heading: l.pins, cell: ({ pins }) => figure(pins), class: rules.handicap ? 'wide' : undefined },
    rules.handicap && { heading: l.withHandicap, cell: ({ pinsWithHandicap }) => figure(pinsWithHandicap) },
  ];
  return <Table class="standings" {...{ rows, columns }} />;
}

export const TeamName = ({
  team,
}: {
  team: { number: number; name: string; withdrawnFrom?: number | null };
}) => (
  <span class="team-name">
    <small>{team.number}</small> {team.name}
    {team.withdrawnFrom && <span class="muted withdrawn"> ({s.outFrom(team.withdrawnFrom)})</span>}
  </span>
);

export const adjustmentText = ({ week, team, points, reason }: AdjustmentFragment) =>
  `${l.weekNumber(week)} · ${team.name}: ${points > 0 ? '+' : '−'}${figure(Math.abs(points))} · ${reason}`;

/** The adjustments of points, each with its reason. */
export const Adjustments = ({ rows }: { rows: readonly AdjustmentFragment[] }) =>
  rows.length === 0 ? null : (
    <ul class="wrap adjustments" aria-label={s.adjustments}>
      {rows.map((each) => (
        <li key={`${each.week} ${each.team.number}`}>{adjustmentText(each)}</li>
      ))}
    </ul>
  );

export const meetingTitle = ({ lanes }: Pick<ResultFragment, 'lanes'>, index: number) =>
  lanes.length > 0 ? l.lanes(lanes) : l.meeting(index + 1);

const totalsOf = ({ games }: Side) =>
  games.map(({ complete, scratch, handicap }) => (complete ? scratch + handicap : undefined));

/** Each team's games with handicap, and its points. */
export function ResultTable({
  meeting,
  index,
  rules,
}: {
  meeting: ResultFragment;
  index: number;
  rules: Rules;
}) {
  const { sides } = meeting;
  const bowled = sides.flatMap(({ games }) => games.filter(({ complete }) => complete));
  const numbers = numbersTo(Math.max(0, ...bowled.map(({ number }) => number)));
  const many = rules.games > 4 ? 'wide' : undefined;
  const columns: Columns<Side> = [
    names(meetingTitle(meeting, index), ({ team }) => <TeamName team={team} />),
    ...numbers.map((number) => ({
      heading: l.shortGame(number),
      cell: (side: Side) => (side.games[number - 1]?.forfeited ? s.shortForfeit : totalsOf(side)[number - 1]),
      class: many,
    })),
    numbers.length > 0 && { heading: t.total, cell: (side) => sum(totalsOf(side), (total = 0) => total) },
    numbers.length > 0 && { heading: t.points, cell: ({ won }) => figure(won), main: true },
  ];
  return (
    <Table class="result" rows={sides} columns={columns}>
      {sides.length === 1 && (
        <tr>
          <td class="name muted" colSpan={numbers.length > 0 ? numbers.length + 3 : 1}>
            {l.bye}
          </td>
        </tr>
      )}
    </Table>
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

export function HighTable({
  award,
  leaders,
}: {
  award: keyof typeof l.highs;
  leaders: readonly LeaderFragment[];
}) {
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
        {leaders.map(({ name, value }) => (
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

interface TotalsProps {
  readonly games: readonly { scratch: number; handicap: number }[];
  readonly rules: Rules;
  readonly label?: string | undefined;
  /** How many columns come before the first game's. */
  readonly colSpan?: number;
}

/** The rows at the foot of a team's scores. */
export function TotalRows({ games, rules, label = t.total, colSpan }: TotalsProps) {
  const row = (title: string, of: (game: (typeof games)[number]) => number, kind?: string) => (
    <tr class={kind}>
      <th class="name" scope="row" colSpan={colSpan}>
        {title}
      </th>
      {numbersTo(rules.games).map((number) => (
        <td key={number}>{games.slice(number - 1, number).map(of)}</td>
      ))}
      <td>{games.length > 0 && sum(games, of)}</td>
    </tr>
  );
  return (
    <>
      {rules.handicap && row(l.scratch, ({ scratch }) => scratch)}
      {rules.handicap && row(t.handicap, ({ handicap }) => handicap)}
      {row(label, ({ scratch, handicap }) => scratch + handicap, 'main')}
    </>
  );
}
