import { useServerTime } from '#web/browser/hooks.ts';
import type { CallReason } from '#web/generated/graphql.ts';
import { CallDialog } from '#web/ui/form-dialog.tsx';
import type { Notices } from '../lane-notices.tsx';
import { closeAfter, type Desk } from './desk.ts';
import { k } from '../words.ts';

const reasons: readonly CallReason[] = ['PINS_STUCK', 'BALL_STUCK', 'HELP'];

/** For how long the keypad says that the desk has answered. */
const answeredMs = 2 * 60_000;

export function CallDesk(desk: Desk) {
  return (
    <CallDialog title={k.callDesk} {...desk}>
      {reasons.map((reason) => (
        <button key={reason} onClick={() => void closeAfter(desk, desk.calls.callDesk(reason))}>
          {k.callReasons[reason]}
        </button>
      ))}
    </CallDialog>
  );
}

interface Props {
  readonly notices: Notices | undefined;
  /** Left out for a caller who only watches. */
  readonly onWithdraw: (() => unknown) | undefined;
}

/** What has become of the lane's call. */
export function CallState({ notices, onWithdraw }: Props) {
  const now = useServerTime(5000);
  const { call, answeredAt } = notices ?? {};
  if (call)
    return (
      <p class="card offer calling">
        <span class="wrap">{k.callHeard(k.callReasons[call])}</span>
        {onWithdraw && <button onClick={onWithdraw}>{k.withdrawCall}</button>}
      </p>
    );
  if (!answeredAt || now - Date.parse(answeredAt) > answeredMs) return null;
  return <p class="card offer calling answered">{k.callAnswered}</p>;
}
