import { useQuery } from '#web/browser/hooks.ts';
import { parts } from '#web/browser/parts.ts';
import { LeagueScheduleDocument } from '#web/generated/graphql.ts';
import { TeamName } from './tables.tsx';
import { numbersTo, viewLink, type ViewProps } from './view.ts';
import { PrintButton } from './week-picker.tsx';
import { l } from '../words.ts';

/** As many as fit across a sheet of paper. */
const pairsAcross = 10;

export function Schedule({ league: { id, version, lanes, teams } }: ViewProps) {
  const weeks = useQuery(LeagueScheduleDocument, { id }, version).data?.league?.weeks;
  if (!weeks) return null;
  const pairs = numbersTo(Math.max(...weeks.map(({ schedule }) => schedule.length)) / 2);
  const pairOf = <T,>(all: readonly T[], pair: number) => all.slice(2 * pair - 2, 2 * pair);
  return (
    <>
      <div class="tools">
        <div class="buttons">
          <PrintButton />
        </div>
      </div>
      <section class="card">
        <h2>{l.views.schedule}</h2>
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
                  {shown.map((pair) => (
                    <th key={pair}>{lanes.length > 0 ? l.lanes(pairOf(lanes, pair)) : l.meeting(pair)}</th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {weeks.map(({ number, fixed, schedule }) => (
                  <tr key={number}>
                    <th scope="row">
                      <a href={viewLink('week', { week: number })} aria-label={l.weekNumber(number)}>
                        {number}
                      </a>
                    </th>
                    {fixed ? (
                      shown.map((pair) => (
                        <td key={pair}>
                          {pairOf(schedule, pair)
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
      </section>
    </>
  );
}
