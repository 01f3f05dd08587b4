import { useState } from 'preact/hooks';
import { isPresent } from '../../../league/rules/terms.ts';
import { mutate } from '#web/browser/placar.ts';
import { readsAll, runs } from '#web/browser/rights.ts';
import { SeatMeetingDocument, StartWeekDocument } from '#web/generated/graphql.ts';
import { PairFields } from '../../pair-fields.tsx';
import { keypadPath, screenPath } from '../../paths.ts';
import { LineUp } from './line-up.tsx';
import { Reschedule } from './reschedule.tsx';
import { ResultTable } from '../tables.tsx';
import { FormDialog, useDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { LinkButton } from '#web/ui/links.tsx';
import { rightsIn, useWeek, viewLink, weekDue, weekShown, type Meeting, type ViewProps } from '../view.ts';
import { WeekPicker } from '../week-picker.tsx';
import { l, leagueWording as wording, t } from '../../words.ts';

/** A week's meetings, and what the desk, the secretary and the captains do about them. */
export function Meetings({ league, server, action }: ViewProps) {
  const [number] = useState(weekShown(league, weekDue(league)));
  const week = useWeek(league, number);
  const [dialog, show] = useDialog(action, wording, { league, week });
  if (!week) return null;
  const { keeps, captains } = rightsIn(server, league.id);
  const seats = runs(server) && league.lanes.length > 0;
  const inWeek = { league: league.id, week: number };
  const waits = ({ complete, seating }: Meeting) =>
    !complete && seating !== 'ON_LANES' && seating !== 'CALLED';
  const isOwn = ({ sides }: Meeting) => Number(sides.some(({ team }) => team.number === captains));
  const now = (live: { league: typeof league; week?: typeof week }) => ({ ...live, week: live.week ?? week });
  const start = (calling: Calling) => (
    <FormDialog title={l.start} button={l.start} {...calling} call={() => mutate(StartWeekDocument, inWeek)}>
      <p>{l.startSure(number)}</p>
    </FormDialog>
  );
  const seat =
    ({ sides, lanes }: Meeting) =>
    (calling: Calling) => (
      <FormDialog
        title={l.seat}
        button={l.seat}
        {...calling}
        call={(value) =>
          mutate(SeatMeetingDocument, {
            ...inWeek,
            team: sides[0]?.team.number ?? 0,
            lanes: [value('to'), value('toSecond')],
          })
        }
      >
        <p>{l.seatHint}</p>
        <PairFields lanes={lanes} />
      </FormDialog>
    );
  return (
    <>
      <WeekPicker league={league} week={number}>
        {seats && week.meetings.some(waits) && (
          <button class="primary" onClick={() => show(start)}>
            {l.start}
          </button>
        )}
        {keeps && (
          <button onClick={() => show((calling, live) => <Reschedule {...now(live)} {...calling} />)}>
            {l.reschedule}
          </button>
        )}
        <a class="button" href={viewLink('recap', { week: number })}>
          {l.recaps}
        </a>
      </WeekPicker>
      {!week.fixed && <p>{l.notFixed}</p>}
      <div class="columns broad">
        {[...week.meetings]
          .sort((a, b) => isOwn(b) - isOwn(a))
          .map((meeting) => {
            const { sides, lanes, seating, complete } = meeting;
            const team = sides[0]?.team.number ?? 0;
            const isEmpty = sides.every(
              ({ games, lineUp }) => games[league.rules.games - 1]?.complete ?? !lineUp.some(isPresent),
            );
            const status = complete ? l.final : isEmpty ? l.nobody : seating && l.seatings[seating];
            return (
              <section key={team} class="card meeting">
                <ResultTable meeting={meeting} rules={league.rules} index={week.meetings.indexOf(meeting)} />
                <p role="status" data-seating={complete ? undefined : seating}>
                  {status}
                </p>
                <div class="buttons">
                  {sides.map(
                    (side) =>
                      !complete &&
                      (keeps || side.team.number === captains) && (
                        <button
                          key={side.team.number}
                          class={captains ? 'primary' : undefined}
                          onClick={() =>
                            show((calling, live) => <LineUp {...now(live)} side={side} {...calling} />)
                          }
                        >
                          <span class="clip">{l.lineUpOf(side.team.name)}</span>
                        </button>
                      ),
                  )}
                  <a class="button" href={viewLink('recap', { week: number, team })}>
                    {l.recap}
                  </a>
                  {seating === 'ON_LANES' && (!server.privateReads || readsAll(server)) && (
                    <LinkButton to={(runs(server) ? keypadPath : screenPath)(lanes[0] ?? '')}>
                      {runs(server) ? t.keypad : t.screen}
                    </LinkButton>
                  )}
                  {seats && waits(meeting) && <button onClick={() => show(seat(meeting))}>{l.seat}</button>}
                </div>
              </section>
            );
          })}
      </div>
      {dialog}
    </>
  );
}
