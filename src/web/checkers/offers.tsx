import { useState } from 'preact/hooks';
import type { Action } from '../client/hooks.ts';
import { mutate } from '../client/operations.ts';
import {
  DeclineDrawDocument,
  OfferDrawDocument,
  ResignDocument,
  type LiveMatchFragment,
  type Side,
} from '../generated/graphql.ts';
import { Confirm } from '../ui/dialog.tsx';
import { opponent } from './sides.ts';
import { t } from './words.ts';

interface Props {
  readonly match: LiveMatchFragment;
  readonly own: readonly Side[];
  readonly action: Action;
}

/** Draws and resignation. A page that plays both sides speaks for the one to move. */
export function Offers({ match: { id: match, turn, drawOfferedBy }, own, action: { act } }: Props) {
  const [resigning, setResigning] = useState<Side>();
  const side = own.find((each) => each === turn) ?? own[0];
  if (!side || !turn) return null;
  const asked = own.find((each) => opponent(each) === drawOfferedBy);
  const offer = (by: Side) => void act(() => mutate(OfferDrawDocument, { match, side: by }));
  return (
    <div class="buttons">
      {asked ? (
        <>
          <button class="primary" onClick={() => offer(asked)}>
            {t.accept}
          </button>
          <button onClick={() => void act(() => mutate(DeclineDrawDocument, { match, side: asked }))}>
            {t.decline}
          </button>
        </>
      ) : (
        <button disabled={drawOfferedBy === side} onClick={() => offer(side)}>
          {t.offerDraw}
        </button>
      )}
      <button class="danger" onClick={() => setResigning(side)}>
        {t.resign}
      </button>
      {resigning && (
        <Confirm
          title={t.resign}
          text={t.resignAsk(t.sides[resigning])}
          onYes={() => void act(() => mutate(ResignDocument, { match, side: resigning }))}
          onClose={() => setResigning(undefined)}
        />
      )}
    </div>
  );
}
