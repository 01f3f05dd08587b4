import type { ComponentChild } from 'preact';
import { useState } from 'preact/hooks';
import { mutate } from '#web/browser/placar.ts';
import { runs } from '#web/browser/rights.ts';
import { StartWeekDocument, TakeBackWeekDocument } from '#web/generated/graphql.ts';
import { FormDialog, useDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { MeetingCard, waits, type Night } from './meeting-card.tsx';
import { Reschedule } from './reschedule.tsx';
import { AdjustDialog, ForfeitDialog, Rulings } from './rulings.tsx';
import { TakeBackDialog } from './take-back.tsx';
import {
  dated,
  leftOutOf,
  rightsIn,
  useWeek,
  viewLink,
  weekShown,
  type Meeting,
  type ViewProps,
} from '../view.ts';
import { WeekPicker } from '../week-picker.tsx';
import { l, leagueWording as wording, s } from '../../words.ts';

function StartDialog({ league, week, ...calling }: Night & Calling) {
  const inWeek = { league: league.id, week: week.number };
  // Once a meeting has been seated, taking the week back would undo more than this start.
  const isFirst = week.meetings.every(
    ({ seating, sides }) => !seating && sides.every(({ games }) => games.length === 0),
  );
  const undo = isFirst ? () => mutate(TakeBackWeekDocument, inWeek) : undefined;
  return (
    <FormDialog
      title={l.start}
      button={l.start}
      call={() => mutate(StartWeekDocument, inWeek)}
      saved={{ text: s.weekStarted(week.number), undo }}
      {...calling}
    >
      <p>{l.startSure(week.number)}</p>
      {week.number !== league.weekToBowl && <p class="hint">{s.notTheWeek(league.weekToBowl)}</p>}
    </FormDialog>
  );
}

/** A week's meetings, and what the desk, the secretary and the captains do about them. */
export function Meetings({ league, server, action }: ViewProps) {
  const [number] = useState(weekShown(league, league.weekToBowl));
  const week = useWeek(league, number);
  const [dialog, show] = useDialog(action, wording, { league, week });
  if (!week) return null;
  const { keeps, captains } = rightsIn(server, league.id);
  const isOwn = ({ sides }: Meeting) => Number(sides.some(({ team }) => team.number === captains));
  const open = (draw: (props: Night & Calling) => ComponentChild) => () =>
    show((calling, live) => draw({ league: live.league, week: live.week ?? week, ...calling }));
  const button = (text: string, Opened: typeof StartDialog, kind?: string) => (
    <button
      class={kind}
      onClick={open((props) => (
        <Opened {...props} />
      ))}
    >
      {text}
    </button>
  );
  const leftOut = leftOutOf(league, week).map(({ name }) => name);
  const hasBegun = week.meetings.some(
    ({ seating, sides }) => seating ?? sides.some(({ games }) => games.length > 0),
  );
  return (
    <>
      <WeekPicker league={league} week={number}>
        {runs(server) &&
          league.lanes.length > 0 &&
          week.meetings.some(waits) &&
          button(l.start, StartDialog, 'primary')}
        <a class="button" href={viewLink('recap', { week: number })}>
          {l.recaps}
        </a>
      </WeekPicker>
      {week.date && <h2>{dated(l.weekNumber(number), league, week.date)}</h2>}
      {week.weeksOnLanes.map(
        (other) =>
          other !== number && (
            <a key={other} href={viewLink('week', { week: other })}>
              {s.onLanesToo(other)}
            </a>
          ),
      )}
      {!week.fixed && <p>{l.notFixed}</p>}
      {leftOut.length > 0 && <p class="wrap">{s.noMeeting(leftOut.join(', '))}</p>}
      <div class="columns broad">
        {[...week.meetings]
          .sort((a, b) => isOwn(b) - isOwn(a))
          .map((meeting) => (
            <MeetingCard key={meeting.sides[0]?.team.number} {...{ league, week, server, meeting, open }} />
          ))}
      </div>
      <Rulings {...{ league, week }} action={keeps ? action : undefined} />
      {keeps && (
        <div class="tools">
          <div class="buttons">
            {button(l.reschedule, Reschedule)}
            {button(s.declareForfeit, ForfeitDialog)}
            {button(s.adjustPoints, AdjustDialog)}
            {hasBegun && button(s.takeBackWeek, TakeBackDialog, 'danger')}
          </div>
        </div>
      )}
      {dialog}
    </>
  );
}
