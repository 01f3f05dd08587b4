import type { ComponentChild } from 'preact';
import { isPresent } from '../../../league/rules/terms.ts';
import { mutate } from '#web/browser/placar.ts';
import { readsAll, runs, type Server } from '#web/browser/rights.ts';
import { ClearMeetingDocument, SeatMeetingDocument, type SeasonFragment } from '#web/generated/graphql.ts';
import { FormDialog, type Calling } from '#web/ui/form-dialog.tsx';
import { LinkButton } from '#web/ui/links.tsx';
import { PairFields } from '../../pair-fields.tsx';
import { keypadPath, screenPath } from '../../paths.ts';
import { l, s, t } from '../../words.ts';
import { ResultTable } from '../tables.tsx';
import { rightsIn, viewLink, type Meeting, type Week } from '../view.ts';
import { LineUp } from './line-up.tsx';

export interface Night {
  readonly league: SeasonFragment;
  readonly week: Week;
}

export const waits = ({ complete, seating }: Meeting) =>
  !complete && seating !== 'ON_LANES' && seating !== 'CALLED';

function statusOf({ sides, seating, complete }: Meeting, games: number) {
  if (complete) return l.final;
  if (sides.every((side) => side.games[games - 1]?.complete ?? !side.lineUp.some(isPresent))) return l.nobody;
  // A start that came to nothing has left nothing unfinished.
  return seating === 'LEFT' && sides.every((side) => side.games.length === 0)
    ? null
    : seating && l.seatings[seating];
}

interface Props extends Night {
  readonly server: Server;
  readonly meeting: Meeting;
  /** Makes the handler that opens a dialog. */
  readonly open: (draw: (props: Night & Calling) => ComponentChild) => () => void;
}

export function MeetingCard({ league, week, server, meeting, open }: Props) {
  const { sides, lanes, seating, complete } = meeting;
  const { keeps, captains } = rightsIn(server, league.id);
  const team = sides[0]?.team.number ?? 0;
  const own = { league: league.id, week: week.number, team };
  const seat = (calling: Calling) => (
    <FormDialog
      title={l.seat}
      button={l.seat}
      {...calling}
      call={(value) => mutate(SeatMeetingDocument, { ...own, lanes: [value('to'), value('toSecond')] })}
    >
      <p>{l.seatHint}</p>
      <PairFields lanes={lanes} />
    </FormDialog>
  );
  const clear = (calling: Calling) => (
    <FormDialog
      title={s.clearPair}
      button={s.clearPair}
      saved={{ text: s.pairCleared }}
      {...calling}
      call={() => mutate(ClearMeetingDocument, own)}
    >
      <p>{complete ? s.clearFinished(l.lanes(lanes)) : s.clearSure(l.lanes(lanes))}</p>
    </FormDialog>
  );
  return (
    <section class="card meeting">
      <ResultTable meeting={meeting} rules={league.rules} index={week.meetings.indexOf(meeting)} />
      <p role="status" data-seating={complete ? undefined : seating}>
        {statusOf(meeting, league.rules.games)}
      </p>
      <div class="buttons">
        {sides.map(
          (side) =>
            !complete &&
            (keeps || side.team.number === captains) && (
              <button
                key={side.team.number}
                class={captains ? 'primary' : undefined}
                onClick={open((props) => (
                  <LineUp {...props} side={side} lends={keeps} />
                ))}
              >
                <span class="wrap">{l.lineUpOf(side.team.name)}</span>
              </button>
            ),
        )}
        <a class="button" href={viewLink('recap', { week: week.number, team })}>
          {l.recap}
        </a>
        {seating === 'ON_LANES' && (!server.privateReads || readsAll(server)) && (
          <LinkButton to={(runs(server) ? keypadPath : screenPath)(lanes[0] ?? '')}>
            {runs(server) ? t.keypad : t.screen}
          </LinkButton>
        )}
        {keeps && seating === 'ON_LANES' && <button onClick={open(clear)}>{s.clearPair}</button>}
        {runs(server) && league.lanes.length > 0 && waits(meeting) && (
          <button onClick={open(seat)}>{l.seat}</button>
        )}
      </div>
    </section>
  );
}
