import { useState } from 'preact/hooks';
import { mutate } from '../client/operations.ts';
import {
  AcceptDrawDocument,
  DeclineDrawDocument,
  OfferDrawDocument,
  ResignDocument,
  type LiveMatchFragment,
  type Side,
} from '../generated/graphql.ts';
import { Confirm, Dialog } from '../ui/dialog.tsx';
import { common } from '../ui/words.ts';
import type { Calls } from './calls.ts';
import { nameOf, opponent } from './sides.ts';
import { t } from './words.ts';

interface Props {
  readonly match: LiveMatchFragment;
  readonly own: readonly Side[];
  readonly calls: Calls;
}

const onShow = ({ id, ply }: LiveMatchFragment, side: Side) => ({ match: id, side, ifPly: ply });

/** Accept and Decline have a place of their own, so that neither appears under a finger aimed at another button. */
export function Answer({ match, own, calls: { send } }: Props) {
  const side = own.find((each) => opponent(each) === match.drawOfferedBy);
  if (!side) return null;
  const call = onShow(match, side);
  return (
    <div class="answer">
      <button class="primary" onClick={() => void send(() => mutate(AcceptDrawDocument, call))}>
        {t.accept}
      </button>
      <button onClick={() => void send(() => mutate(DeclineDrawDocument, call))}>{t.decline}</button>
    </div>
  );
}

/** Offering a draw, and resigning. A page that plays both sides offers for the one to move, and asks who resigns. */
export function Offers({ match, own, calls: { send } }: Props) {
  const [resigning, setResigning] = useState(false);
  const side = own.find((each) => each === match.turn) ?? own[0];
  if (!side || !match.turn) return null;
  const close = () => setResigning(false);
  const resign = (loser: Side) => void send(() => mutate(ResignDocument, onShow(match, loser)));
  return (
    <>
      <button
        disabled={match.drawOfferedBy !== null}
        onClick={() => void send(() => mutate(OfferDrawDocument, onShow(match, side)))}
      >
        {t.offerDraw}
      </button>
      <button class="danger" onClick={() => setResigning(true)}>
        {t.resign}
      </button>
      {resigning && own.length === 1 && (
        <Confirm
          title={t.resign}
          text={t.resignAsk(t.sides[side])}
          onYes={() => resign(side)}
          onClose={close}
        />
      )}
      {resigning && own.length > 1 && (
        <Dialog title={t.whoResigns} onClose={close}>
          <div class="buttons">
            <button onClick={close}>{common.cancel}</button>
            {own.map((each) => (
              <button
                key={each}
                class="danger"
                onClick={() => {
                  close();
                  resign(each);
                }}
              >
                <span class="clip">{t.resigns(nameOf(match, each))}</span>
              </button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
