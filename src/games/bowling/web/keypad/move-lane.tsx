import { useState } from 'preact/hooks';
import { CallDialog } from '#web/ui/form-dialog.tsx';
import { Choice, Field, Form } from '#web/ui/form.tsx';
import { useLanes } from '../live-lanes.ts';
import { PairFields } from '../pair-fields.tsx';
import { closeAfter, type Desk } from './desk.ts';
import { k } from '../words.ts';

/** The venue's free lanes. One that is taken while it is chosen stays, or the choice would jump to another. The call is then refused. */
function useFreeLanes(venue: readonly string[], needed: number): readonly string[] | undefined {
  const free = useLanes(venue).lanes?.flatMap(({ alley, scoreboard, outOfOrder }) =>
    scoreboard || outOfOrder ? [] : [alley],
  );
  const [offered, offer] = useState<readonly string[]>();
  if (!offered && free && free.length >= needed) offer(free);
  return offered ?? free;
}

export function MoveLane(desk: Desk) {
  const { venue, board, calls } = desk;
  const needed = board.lanes.length;
  const free = useFreeLanes(venue, needed);
  const offered = venue.length > 0 ? free : undefined;
  return (
    <CallDialog title={k.move} {...desk}>
      {venue.length > 0 && (free?.length ?? 0) < needed ? (
        free && <p>{board.meeting ? k.noPairFree : k.noneFree}</p>
      ) : (
        <Form onSend={(value) => closeAfter(desk, calls.transfer(value('to'), value('toSecond')))}>
          {board.meeting ? (
            <PairFields lanes={offered && firstPair(venue, offered)} offered={offered} />
          ) : offered ? (
            <Choice label={k.moveTo} name="to" options={offered.map((alley) => [alley, alley])} />
          ) : (
            <Field label={k.moveTo} name="to" required pattern="[\w\-]{1,64}" />
          )}
          <button class="primary">{k.move}</button>
        </Form>
      )}
    </CallDialog>
  );
}

/** A venue's lanes are built in twos, which share a ball return. */
function firstPair(venue: readonly string[], free: readonly string[]): readonly string[] {
  const pairs = venue.flatMap((_, index) => (index % 2 === 0 ? [venue.slice(index, index + 2)] : []));
  return (
    pairs.find((pair) => pair.length === 2 && pair.every((alley) => free.includes(alley))) ?? free.slice(0, 2)
  );
}
