import type { Refusal } from '#client/index.ts';
import type { Server } from '#web/browser/rights.ts';
import { Carrying } from '../match/carrying.tsx';
import { w } from '../words.ts';
import { tournamentPath } from './paths.ts';

/** The way on from a match whose moves have been entered again, or taken back. */
export function ToBoard({ refusal, server }: { refusal: Refusal | undefined; server: Server | undefined }) {
  if (refusal?.details.reason !== 'replaced') return null;
  const tournament = String(refusal.details.tournament);
  return (
    <Carrying
      class="button primary"
      path={tournamentPath(tournament)}
      parameters={{ round: String(refusal.details.round) }}
      carries={server?.grant?.place === tournament}
    >
      {w.toRound}
    </Carrying>
  );
}
