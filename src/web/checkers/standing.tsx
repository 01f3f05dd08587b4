import type { LiveMatchFragment, Side } from '../generated/graphql.ts';
import { t } from './words.ts';

function standing(
  { turn, result, ending, drawOfferedBy, variant, legalMoves }: LiveMatchFragment,
  own: readonly Side[],
) {
  if (result && ending)
    return [t.results[result], t.endings[ending](t.sides[result === 'BLACK_WON' ? 'WHITE' : 'BLACK'])];
  if (!turn) return [];
  const mine = own.includes(turn);
  return [
    mine && own.length === 1 ? t.yourMove : t.toMove(t.sides[turn]),
    drawOfferedBy && t.offers(t.sides[drawOfferedBy]),
    mine && variant !== 'HOUSE' && legalMoves.some((move) => move.captured.length > 0) && t.mustCapture,
    own.length === 0 && t.watching,
  ];
}

/** Whose move it is, or the result. A screen reader hears the last move first. */
export function Standing({ match, own }: { match: LiveMatchFragment; own: readonly Side[] }) {
  const last = match.moves.at(-1);
  const [headline, ...notes] = standing(match, own);
  return (
    <div class="standing" aria-live="polite" aria-atomic="true" data-over={match.result ?? undefined}>
      <p class="spoken">{last && t.played(t.sides[last.side], last)}</p>
      <h2>{headline}</h2>
      <p>{notes.filter(Boolean).join(' ')}</p>
    </div>
  );
}
