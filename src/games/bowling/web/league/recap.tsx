import { isPresent, sum } from '../../league/rules/terms.ts';
import type { SeasonFragment } from '#web/generated/graphql.ts';
import { names, Table, type Columns } from '#web/ui/table.tsx';
import { Adjustments, meetingTitle, TeamName, TotalRows } from './tables.tsx';
import { askedNumber, dated, numbersTo, useWeek, weekShown, type Side, type ViewProps } from './view.ts';
import { PrintButton, WeekPicker } from './week-picker.tsx';
import { figure, l, t } from '../words.ts';

/** One team's meeting, or all of a week's. Before it is bowled, it is a sheet to fill in. */
export function Recaps({ league }: ViewProps) {
  const [number, team] = [weekShown(league, league.weekToBowl), askedNumber('team')];
  const { meetings, date, adjustments = [] } = useWeek(league, number) ?? {};
  return (
    <>
      <WeekPicker league={league} week={number}>
        <PrintButton />
      </WeekPicker>
      {meetings?.map(
        (meeting, index) =>
          (!team || meeting.sides.some((side) => side.team.number === team)) && (
            <section key={index} class="card recap">
              <h2>
                <span class="on-paper">{league.name} · </span>
                {dated(l.weekNumber(number), league, date)} · {meetingTitle(meeting, index)}
                {meeting.sides.length === 1 && ` · ${l.bye}`}
              </h2>
              {meeting.sides.map((side) => (
                <TeamRecap key={side.team.number} side={side} rules={league.rules} />
              ))}
              <Adjustments
                rows={adjustments.filter(
                  (each) =>
                    each.week === number &&
                    meeting.sides.some((side) => side.team.number === each.team.number),
                )}
              />
              <p class="muted">{l.legend}</p>
            </section>
          ),
      )}
    </>
  );
}

const letters = { BOWLED: '', TEAM_ONLY: 'T', ABSENT: 'A', VACANT: 'V' };
const marks = { WON: '●', TIED: '◐', LOST: '', UNEARNED: '' };

function TeamRecap({ side, rules }: { side: Side; rules: SeasonFragment['rules'] }) {
  const { team, games, lineUp, contests } = side;
  const numbers = numbersTo(rules.games);
  const scores = games.flatMap(({ number, scores: own }) => own.map((score) => ({ ...score, game: number })));
  // A row for each bowler that a position has had.
  const rows = lineUp.flatMap((starter) => {
    const own = scores.filter(({ position }) => position === starter.position);
    const firsts = own.filter((score) => own.find(({ bowler }) => bowler === score.bowler) === score);
    return (own.length > 0 ? firsts : [starter]).map((first, index) => ({
      ...first,
      leads: index === 0,
      own: own.filter(({ bowler }) => bowler === first.bowler),
    }));
  });
  const outcome = (game: number | null, position: number | null) =>
    contests.find((each) => each.game === game && each.position === position)?.outcome;
  const mark = (game: number | null, position: number) => {
    const found = outcome(game, position);
    return (
      found &&
      marks[found] && (
        <span class="mark" role="img" aria-label={l.outcomes[found]}>
          {marks[found]}
        </span>
      )
    );
  };

  type Row = (typeof rows)[number];
  const who = ({ bowler, kind, own }: Row) =>
    bowler
      ? bowler + (own.length === 0 && !isPresent({ kind }) ? ` (${l.kinds[kind]})` : '')
      : l.kinds.VACANT;
  const scoreIn =
    (number: number) =>
    ({ own, position }: Row) => {
      const score = own.find(({ game }) => game === number);
      return score && [mark(number, position), letters[score.kind], score.pins];
    };
  const series = ({ own, position, leads }: Row) => [
    leads && mark(null, position),
    own.length > 0 && sum(own, ({ pins }) => pins),
  ];
  const columns: Columns<Row> = [
    names(<TeamName team={team} />, who),
    { heading: l.avg, cell: ({ average, provisional }) => [average, provisional && '*'] },
    { heading: t.hcp, cell: ({ handicap }) => handicap },
    ...numbers.map((number) => ({ heading: l.shortGame(number), cell: scoreIn(number) })),
    { heading: t.series, cell: series },
  ];
  const totals = (
    <>
      <TotalRows {...{ games, rules }} colSpan={3} />
      <tr class="outcomes">
        <th class="name main" scope="row" colSpan={3}>
          {t.points}: {contests.length > 0 && figure(side.won)}
        </th>
        {[...numbers, null].map((number) => {
          const found = outcome(number, null);
          return (
            <td key={number}>
              {games[(number ?? 0) - 1]?.forfeited ? t.forfeit : found && l.outcomes[found]}
            </td>
          );
        })}
      </tr>
    </>
  );
  return (
    <div class="scrolls" tabIndex={0}>
      <Table {...{ rows, columns, totals }} />
      <p class="on-paper signature">{l.signature}</p>
    </div>
  );
}
