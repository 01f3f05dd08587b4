import { useEffect, useRef, useState } from 'preact/hooks';
import type { Refusal } from '#client/index.ts';
import { query } from '#web/browser/placar.ts';
import { StudyScoreDocument, type StudyScoreQuery, type Variant } from '#web/generated/graphql.ts';

/** A quick answer, and then the strongest. */
const levels = [5, 8];
/** A position that is only stepped through is not asked about. */
const pauseMs = 250;
const mostKept = 500;

interface Known {
  readonly level: number;
  readonly evaluation: StudyScoreQuery['position']['evaluation'];
}

/**
 * What the computer makes of a position, while it is `wanted`. The server finishes a search that was withdrawn, so the
 * next is asked only once the last has been answered.
 */
export function useScore(variant: Variant, fen: string, wanted: boolean) {
  const key = `${variant} ${fen}`;
  const [known] = useState(() => new Map<string, Known>());
  const [news, setNews] = useState<{ key: string; refusal?: Refusal }>();
  const underWay = useRef(Promise.resolve());

  useEffect(() => {
    if (!wanted) return undefined;
    let isLeft = false;
    const withdrawal = new AbortController();
    // The client asks a busy server again, which is worth it only for the position on show.
    function lost(refusal?: Refusal): void {
      if (isLeft) queueMicrotask(() => withdrawal.abort());
      else setNews({ key, refusal });
    }
    async function deepen(): Promise<void> {
      for (const level of levels) {
        if (isLeft || level <= (known.get(key)?.level ?? 0)) continue;
        const options = { signal: withdrawal.signal, lost };
        const { evaluation } = (await query(StudyScoreDocument, { variant, fen, level }, options)).position;
        if (known.size >= mostKept) known.clear();
        known.set(key, { level, evaluation });
        setNews({ key });
      }
    }
    const timer = setTimeout(() => {
      underWay.current = underWay.current
        .then(deepen)
        .catch((refusal: unknown) => setNews({ key, refusal: isLeft ? undefined : (refusal as Refusal) }));
    }, pauseMs);
    return () => {
      isLeft = true;
      clearTimeout(timer);
      setNews(undefined);
    };
  }, [key, wanted]);

  return {
    evaluation: wanted ? known.get(key)?.evaluation : undefined,
    refusal: wanted && news?.key === key ? news.refusal : undefined,
  };
}
