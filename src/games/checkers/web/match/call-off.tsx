import { useState } from 'preact/hooks';
import type { Action } from '#web/browser/hooks.ts';
import { mutate } from '#web/browser/placar.ts';
import { EndWithNoResultDocument, type LiveMatchFragment } from '#web/generated/graphql.ts';
import { Confirm } from '#web/ui/dialog.tsx';
import { humanSides } from '../sides.ts';
import { t } from '../words.ts';
import { make } from './offers.tsx';

/** The desk's end to a match that was started by mistake, or left. A tournament rules on its own boards. */
export function CallOff({ match, action }: { match: LiveMatchFragment; action: Action }) {
  const [asking, setAsking] = useState(false);
  if (!match.turn || match.pairing) return null;
  const [side] = humanSides(match);
  // An aborted match stays out of the archive.
  const end = () =>
    side && match.ply < 2 && !match.rated
      ? make('abortMatch', match, side)
      : mutate(EndWithNoResultDocument, { match: match.id });
  return (
    <>
      <button onClick={() => setAsking(true)}>{t.callOff}</button>
      {asking && (
        <Confirm
          title={t.callOff}
          text={t.callOffAsk}
          onYes={() => void action.act(end)}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
