import { useQuery } from '#web/browser/hooks.ts';
import { StandingsSheetDocument } from '#web/generated/graphql.ts';
import { AveragesTable, bowlersByTeam } from './averages.tsx';
import { Download } from './files.tsx';
import { Adjustments, awardsOf, HighTable, ResultTable, StandingsTable } from './tables.tsx';
import { dated, segmentOf, weekShown, type ViewProps } from './view.ts';
import { PrintButton, WeekPicker } from './week-picker.tsx';
import { l } from '../words.ts';

/** What a league pins up each week. */
export function StandingsSheet(props: ViewProps) {
  const { league } = props;
  const { id, rules, version, latestWeek, weekCount } = league;
  const week = weekShown(league, latestWeek?.number ?? 1);
  const segment = segmentOf(league, week);
  const variables = { id, week, next: week + 1, segment: segment?.number ?? 1 };
  const sheet = useQuery(StandingsSheetDocument, variables, version).data?.league;
  if (!sheet || !segment) return null;
  const awards = awardsOf(sheet, rules);
  const isBowled = sheet.week?.meetings.some(({ sides }) => sides.some(({ games }) => games.length > 0));
  const weeks = [
    {
      title: dated((isBowled ? l.results : l.coming)(week), league, sheet.week?.date),
      fixed: true,
      meetings: sheet.week?.meetings,
    },
    {
      title: dated(l.coming(week + 1), league, sheet.next?.date),
      ...sheet.next,
      meetings: sheet.next?.meetings.map((each) => ({
        ...each,
        sides: each.sides.map((side) => ({ ...side, games: [] })),
      })),
    },
  ];
  return (
    <>
      <WeekPicker league={league} week={week}>
        <PrintButton />
        <Download {...props} file="standings" week={week} segment={segment.number} />
        <Download {...props} file="bowlers" week={week} />
      </WeekPicker>
      <section class="card">
        <h2>
          {l.views.standings} · {l.weekOf(week, weekCount)}
          {league.segments.length > 1 && ` · ${l.segment(segment.firstWeek, segment.lastWeek)}`}
        </h2>
        <StandingsTable rows={sheet.ofSegment} rules={rules} />
        {segment.number > 1 && (
          <>
            <h2>{l.wholeSeason}</h2>
            <StandingsTable rows={sheet.standings} rules={rules} />
          </>
        )}
        <Adjustments rows={sheet.adjustments} />
      </section>
      {weeks.map(
        ({ title, meetings, fixed }, later) =>
          meetings && (
            <section key={title} class="card">
              <h2>{title}</h2>
              {!fixed && <p class="muted">{l.notFixed}</p>}
              <div class={later || !isBowled ? 'columns narrow' : 'columns broad'}>
                {meetings.map((meeting, index) => (
                  <ResultTable key={index} {...{ meeting, index, rules }} />
                ))}
              </div>
            </section>
          ),
      )}
      {awards.length > 0 && (
        <section class="card">
          <h2>{l.seasonHighs}</h2>
          <div class="columns narrow">
            {awards.map((award) => (
              <HighTable key={award} award={award} leaders={sheet[award]} />
            ))}
          </div>
        </section>
      )}
      <section class="card">
        <h2>{l.bowlers}</h2>
        <div class="columns broad">
          {bowlersByTeam(league, sheet.bowlers).map(
            (group) =>
              group.bowlers.length > 0 && <AveragesTable key={group.team?.number} {...group} rules={rules} />,
          )}
        </div>
      </section>
    </>
  );
}
