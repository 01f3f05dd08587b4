import type { FunctionComponent } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { CoachProps } from './overlay.ts';

/** Loads the coach once the match is over, so that a board in play is no heavier for it. */
export function Coaching(props: CoachProps) {
  const [loaded, setLoaded] = useState<{ Coach: FunctionComponent<CoachProps> }>();
  const wanted = !props.match.turn && props.match.ply > 0;
  useEffect(() => {
    // Without it the match is still whole, and a reload tries again.
    if (wanted)
      import('../analysis/coach.tsx').then(
        ({ Coach }) => setLoaded({ Coach }),
        () => undefined,
      );
  }, [wanted]);
  return wanted && loaded ? <loaded.Coach {...props} /> : null;
}
