import { leagueDays } from '../../../league/rules/dates.ts';
import { shortDay } from '#web/browser/dates.ts';
import { useQuery } from '#web/browser/hooks.ts';
import { parts } from '#web/browser/parts.ts';
import { LeagueScheduleDocument } from '#web/generated/graphql.ts';
import { useDialog } from '#web/ui/form-dialog.tsx';
import { TeamName } from '../tables.tsx';
import { numbersTo, rightsIn, viewLink, type ViewProps } from '../view.ts';
import { PrintButton } from '../week-picker.tsx';
import { l, leagueWording as wording, s } from '../../words.ts';
import { DatesDialog } from './dates.tsx';
import { NextSeasonDialog } from './next-season.tsx';

/** As many as fit across a sheet of paper. */
const pairsAcross = 10;

export function Schedule({ league, server, action }: ViewProps) {
  const { id, version, lanes, teams, dates } = league;
  const [dialog, show] = useDialog(action, wording);
  const weeks = useQuery(LeagueScheduleDocument, { id }, version).data?.league?.weeks;
  if (!weeks) return null;
  const pairs = numbersTo(Math.max(...weeks.map(({ schedule }) => schedule.length)) / 2);
  const pairOf = <T,>(all: readonly T[], pair: number) => all.slice(2 * pair - 2, 2 * pair);
  const skipped = dates ? leagueDays(dates, weeks.length).filter((day) => dates.skip.includes(day)) : [];
  return (
    <>
      <div class="tools">
        <div class="buttons">
          <PrintButton />
          {rightsIn(server, id).keeps && (
            <>
              <button onClick={() => show((calling) => <DatesDialog league={league} {...calling} />)}>
                {s.dates}
              </button>
              <button
                onClick={() => show((calling) => <NextSeasonDialog {...{ league, server }} {...calling} />)}
              >
                {s.nextSeason}
              </button>
            </>
          )}
        </div>
      </div>
      <section class="card">
        <h2>{[l.views.schedule, dates?.time].filter(Boolean).join(' · ')}</h2>
        <ul class="columns narrow key">
          {teams.map((team) => (
            <li key={team.number}>
              <TeamName team={team} />
            </li>
          ))}
        </ul>
        {parts(pairs, pairsAcross).map((shown, part) => (
          <div key={part} class="scrolls" tabIndex={0}>
            <table class="figures schedule">
              <thead>
                <tr>
                  <th>{l.week}</th>
                  {dates && <th>{s.day}</th>}
                  {shown.map((pair) => (
                    <th key={pair}>{lanes.length > 0 ? l.lanes(pairOf(lanes, pair)) : l.meeting(pair)}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {weeks.map(({ number, date, fixed, schedule }) => (
                  <tr key={number}>
                    <th scope="row">
                      <a href={viewLink('week', { week: number })} aria-label={l.weekNumber(number)}>
                        {number}
                      </a>
                    </th>
                    {date && <td>{shortDay(date)}</td>}
                    {fixed ? (
                      shown.map((pair) => (
                        <td key={pair}>
                          {pairOf(schedule, pair).some(Boolean) &&
                            pairOf(schedule, pair)
                              .map((team) => team ?? l.bye)
                              .join(' – ')}
                        </td>
                      ))
                    ) : (
                      <td class="muted position-round" colSpan={shown.length}>
                        {l.positionRound}
                      </td>
                    )}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        ))}
        {skipped.length > 0 && <p>{s.skipped(skipped.map(shortDay).join(', '))}</p>}
      </section>
      {dialog}
    </>
  );
}
