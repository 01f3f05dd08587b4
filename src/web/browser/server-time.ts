import { useEffect, useState } from 'preact/hooks';
import { ServerTimeDocument } from '../generated/graphql.ts';
import { useTick } from './hooks.ts';
import { run } from './placar.ts';

const longestTripMs = 2000;

/** How far the server's time is ahead of this device's, measured again each minute. */
export function useServerLead(again: unknown): number {
  const [lead, setLead] = useState(0);
  const minute = useTick(60_000);
  useEffect(() => {
    const sent = Date.now();
    const stop = run(
      ServerTimeDocument,
      {},
      {
        next({ now }) {
          stop();
          // A long trip was spent waiting for a connection, and not on the way back.
          setLead(Date.parse(now) + Math.min(Date.now() - sent, longestTripMs) / 2 - Date.now());
        },
        refused: () => undefined,
      },
    );
    return stop;
  }, [again, minute]);
  return lead;
}
