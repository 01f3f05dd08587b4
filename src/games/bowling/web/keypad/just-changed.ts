import { useEffect, useRef, useState } from 'preact/hooks';
import { reactionMs } from '#web/browser/double-tap.ts';

/**
 * Whether another device has just changed what some buttons do, which `meaning` stands for. A finger that lands in that
 * moment was aimed at the old buttons: two people are probably entering the same ball.
 */
export function useJustChanged(meaning: string, version: number, changedElsewhere: boolean): boolean {
  const seen = useRef({ meaning, version });
  const unsettled = useRef<number | undefined>(undefined);
  const [settled, settle] = useState<number>();
  if (meaning !== seen.current.meaning)
    unsettled.current = changedElsewhere && version !== seen.current.version ? version : undefined;
  seen.current = { meaning, version };
  const since = unsettled.current;
  useEffect(() => {
    const timer = setTimeout(() => settle(since), reactionMs);
    return () => clearTimeout(timer);
  }, [since]);
  return since !== undefined && since !== settled;
}
