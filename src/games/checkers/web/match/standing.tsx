import type { Ending, LiveMatchFragment, Side } from '#web/generated/graphql.ts';
import { nameOf } from '../sides.ts';
import { engineWords, n, t } from '../words.ts';
import { hour } from '#web/browser/dates.ts';
import { newsOfOffers } from './news.ts';
import { variants } from '../../match/rules/variant.ts';

/** What the side to move is bound to capture, if anything. */
export function dutyToCapture({
  variant,
  legalPaths,
}: Pick<LiveMatchFragment, 'variant' | 'legalPaths'>): string | undefined {
  const count = legalPaths[0]?.captured.length ?? 0;
  if (!variants[variant].mustCapture || count === 0) return undefined;
  return variants[variant].mustTakeMost && count > 1 ? t.mustTake(count) : t.mustCapture;
}

interface Props {
  readonly match: LiveMatchFragment;
  readonly own: readonly Side[];
  readonly reviewing: boolean;
  /** Leaves room for an objection, which says more. */
  readonly brief: boolean;
}

function howItEnded(match: LiveMatchFragment, ending: Ending): string {
  const { result, engineFailure } = match;
  if (engineFailure) return engineWords.forfeited(nameOf(match, engineFailure.side), engineFailure.cause);
  if (result === 'NO_RESULT' && ending === 'FORFEIT') return n.nobodyCame;
  return t.endings[ending](t.sides[result === 'BLACK_WON' ? 'WHITE' : 'BLACK']);
}

function standing({ match, own, reviewing, brief }: Props) {
  const { turn, result, ending, forfeitsAt } = match;
  if (result && ending) return [t.results[result], howItEnded(match, ending), newsOfOffers(match, own)];
  if (!turn) return [];
  const mine = own.includes(turn);
  const hints = reviewing ? [t.earlier] : [mine && dutyToCapture(match), own.length === 0 && t.watching];
  return [
    mine && own.length === 1 ? t.yourMove : t.toMove(t.sides[turn]),
    newsOfOffers(match, own) ??
      (forfeitsAt &&
        !brief &&
        `${match.rated ? t.ratedMatch : ''} ${t.moveBy(t.sides[turn], hour.format(new Date(forfeitsAt)))}`.trim()),
    ...(brief ? [] : hints),
  ];
}

/** Whose move it is, or the result. A screen reader hears the last move first. */
export function Standing(props: Props) {
  const { moves, result } = props.match;
  const last = moves[moves.length - 1];
  const [headline, ...notes] = standing(props);
  return (
    <div class="standing" aria-live="polite" aria-atomic="true" data-over={result ?? undefined}>
      <p class="spoken">{last && t.played(t.sides[last.side], last)}</p>
      <h2 class="clip">{headline}</h2>
      <p>{notes.filter(Boolean).join(' ')}</p>
    </div>
  );
}
