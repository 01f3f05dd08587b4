import { useState } from 'preact/hooks';
import { minuteMs } from '#contract/days.ts';
import { hour } from '#web/browser/dates.ts';
import { useLive, useServerTime } from '#web/browser/hooks.ts';
import { LaneNoticesDocument, type LaneNoticesSubscription } from '#web/generated/graphql.ts';
import './lane-notices.css';
import { soonMinutes } from '../desk/rules/limits.ts';
import { t } from './words.ts';

export type Notices = LaneNoticesSubscription['laneNotices'];

const messageMs = 8000;

/** Whether the lane's next reservation or league's night starts within the hour, or has started. */
export const isReservedSoon = (notices: Notices | undefined, now: number) =>
  Date.parse(notices?.reservedFrom ?? '') - now <= soonMinutes * minuteMs;

export const useNotices = (alley: string) => useLive(LaneNoticesDocument, { alley }).data?.laneNotices;

/** The desk's messages that still hold, one at a time. A new one is shown at once, and then they take turns. */
function Message({ messages, now }: { messages: Notices['messages']; now: number }) {
  const current = messages.filter(({ until }) => Date.parse(until) > now).reverse();
  const newest = current[0]?.id;
  const [first, setFirst] = useState({ id: newest, at: now });
  if (first.id !== newest) setFirst({ id: newest, at: now });
  const turn = first.id === newest ? Math.floor(Math.max(0, now - first.at) / messageMs) % current.length : 0;
  const message = current[turn];
  if (!message) return null;
  return (
    <p class="lane-notice message" data-long={message.text.length > 70 || undefined}>
      <small>{current.length > 1 ? `${t.fromDesk} ${turn + 1}/${current.length}` : t.fromDesk}</small>{' '}
      <bdi>{message.text}</bdi>
    </p>
  );
}

/** What the desk has to say to whoever is at a lane. A free lane says that it is closed in its own, larger way. */
export function DeskNotices({ notices, inUse }: { notices: Notices | undefined; inUse: boolean }) {
  const now = useServerTime(1000);
  if (!notices) return null;
  const { outOfOrder, reservedFrom, messages } = notices;
  return (
    <>
      {outOfOrder && inUse && <p class="lane-notice closed">{t.laneClosed}</p>}
      {!outOfOrder && reservedFrom && isReservedSoon(notices, now) && (
        <p class="lane-notice reserved">{t.reservedFrom(hour.format(new Date(reservedFrom)))}</p>
      )}
      <Message {...{ messages, now }} />
    </>
  );
}
