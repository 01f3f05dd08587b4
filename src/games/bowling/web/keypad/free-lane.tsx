import { hasLane } from '../../lane/rules/lane-key.ts';
import { useQuery, useTick, type Action } from '#web/browser/hooks.ts';
import { linkTo } from '#web/browser/language.ts';
import { mutate } from '#web/browser/placar.ts';
import { runs, type Server } from '#web/browser/rights.ts';
import { ClearedFromDocument, RestorePartyDocument } from '#web/generated/graphql.ts';
import { DeskNotices, type Notices } from '../lane-notices.tsx';
import { useVenue } from '../live-lanes.ts';
import { keypadPath } from '../paths.ts';
import { useTransfer } from '../scoreboard/transfer.ts';
import { moveParty } from './calls.ts';
import { SetUp } from './set-up.tsx';
import { k, t } from '../words.ts';

interface Props {
  readonly alley: string;
  readonly action: Action;
  readonly server: Server;
  readonly notices: Notices | undefined;
  /** Whether the caller may start a game here. */
  readonly whole: boolean;
  /** Comes before the call that puts a party on the lane. */
  readonly onStart: () => void;
}

/** A lane with no game: what became of its last party, the way back from that, and the next party's set-up. */
export function FreeLane({ whole, notices, ...props }: Props) {
  const { alley, action, server, onStart } = props;
  const transfer = useTransfer(alley);
  const cleared = useQuery(ClearedFromDocument, { alley }, useTick(10_000)).data?.clearedFrom;
  const venue = useVenue(server);
  const closed = notices?.outOfOrder;
  const bringBack = (call: () => Promise<unknown>) => () =>
    void action.save(() => {
      onStart();
      return call();
    });
  return (
    <div class="free-lane">
      {transfer && (
        <a class="button moved" href={linkTo(keypadPath(transfer.to))}>
          {t.moved(transfer.to)}
        </a>
      )}
      {transfer && runs(server) && !closed && (
        <button onClick={bringBack(() => moveParty(transfer.scoreboard, transfer.to, transfer.from))}>
          {k.moveBack}
        </button>
      )}
      {cleared && whole && !closed && (
        <button onClick={bringBack(() => mutate(RestorePartyDocument, { alley, scoreboard: cleared }))}>
          {k.restoreParty}
        </button>
      )}
      {venue.length > 0 && !hasLane(venue, alley) && <p class="hint">{k.unknownLane(alley)}</p>}
      <div class="lane-notices" role="status">
        {closed && <p class="lane-notice closed">{`${t.laneClosed}. ${t.askAnotherLane}.`}</p>}
        <DeskNotices notices={notices} inUse={false} />
      </div>
      {/* Hidden and not taken away, so that what was typed is there when the lane opens again. */}
      <div hidden={closed}>{whole ? <SetUp {...props} /> : <p class="card set-up">{k.freeLane}</p>}</div>
    </div>
  );
}
