import { useState } from 'preact/hooks';
import { mutate } from '#web/browser/placar.ts';
import type { LiveMatchFragment, Side } from '#web/generated/graphql.ts';
import { Confirm, Dialog } from '#web/ui/dialog.tsx';
import type { Calls } from './calls.ts';
import { nameOf } from '../sides.ts';
import { common } from '#web/words.ts';
import { t } from '../words.ts';
import { opponent } from '../../match/rules/side.ts';
import { documentOf, type Gesture } from './gestures.ts';
import { offerToAnswer } from './news.ts';

interface Props {
  readonly match: LiveMatchFragment;
  readonly own: readonly Side[];
  readonly calls: Calls;
}

/** These mean the same whatever has just been played. Any other is for the position on show. */
const atAnyPly: readonly Gesture[] = ['resign', 'abortMatch', 'withdrawDraw', 'withdrawTakeback'];

export const make = (gesture: Gesture, { id, ply }: LiveMatchFragment, side: Side) =>
  mutate(documentOf(gesture), { match: id, side, ifPly: atAnyPly.includes(gesture) ? null : ply });

/** Accept and Decline have a place of their own, so that neither appears under a finger aimed at another button. */
export function Answer({ match, own, calls: { send } }: Props) {
  const offer = offerToAnswer(match, own);
  if (!offer) return null;
  const { by, label, accept, decline } = offer;
  const answer = (gesture: Gesture) => () => void send(() => make(gesture, match, opponent(by)));
  return (
    <div class="answer">
      <button class="primary" onClick={answer(accept)}>
        {label}
      </button>
      <button onClick={answer(decline)}>{common.decline}</button>
    </div>
  );
}

/** A page that plays both sides asks for both, since there is nobody to wait for. */
function askFor({ match, own, calls: { send } }: Props, side: Side, offer: Gesture, accept: Gesture): void {
  void send(async () => {
    await make(offer, match, side);
    if (own.length > 1) await make(accept, match, opponent(side));
  });
}

function Rematch(props: Props & { side: Side }) {
  const { match, side, calls } = props;
  if (match.pairing || match.imported || match.rematch) return null;
  if (match.rematchOfferedBy === side)
    return (
      <button onClick={() => void calls.send(() => make('declineRematch', match, side))}>
        {t.withdrawRematch}
      </button>
    );
  return (
    <button
      disabled={match.rematchOfferedBy !== null}
      onClick={() => askFor(props, side, 'offerRematch', 'offerRematch')}
    >
      {t.rematch}
    </button>
  );
}

/** Aborting until both have moved, and then a takeback. Neither is for a rated or tournament match. */
function Undo(props: Props & { side: Side }) {
  const { match, own, side, calls } = props;
  const [aborting, setAborting] = useState(false);
  if (match.rated || match.pairing) return null;
  const asker = own.length > 1 ? opponent(side) : side;
  return (
    <>
      {match.ply < 2 ? (
        <button onClick={() => setAborting(true)}>{t.abort}</button>
      ) : own.length === 1 && match.takebackOfferedBy === side ? (
        <button onClick={() => void calls.send(() => make('withdrawTakeback', match, side))}>
          {t.withdrawTakeback}
        </button>
      ) : (
        <button
          disabled={match.takebackOfferedBy !== null}
          onClick={() => askFor(props, asker, 'offerTakeback', 'acceptTakeback')}
        >
          {t.takeback}
        </button>
      )}
      {aborting && (
        <Confirm
          title={t.abort}
          text={t.abortAsk}
          onYes={() => void calls.send(() => make('abortMatch', match, side))}
          onClose={() => setAborting(false)}
        />
      )}
    </>
  );
}

/** What a side can do other than move. A page that plays both sides offers for the one to move, and asks who resigns. */
export function Offers(props: Props) {
  const { match, own, calls } = props;
  const [resigning, setResigning] = useState(false);
  const side = own.find((each) => each === match.turn) ?? own[0];
  if (!side) return null;
  if (!match.turn) return <Rematch {...props} side={side} />;
  const close = () => setResigning(false);
  const resign = (loser: Side) => void calls.send(() => make('resign', match, loser));
  const offered = own.length === 1 && match.drawOfferedBy === side;
  return (
    <>
      <button
        disabled={match.drawOfferedBy !== null && !offered}
        onClick={() => void calls.send(() => make(offered ? 'withdrawDraw' : 'offerDraw', match, side))}
      >
        {offered ? t.withdrawDraw : t.offerDraw}
      </button>
      <button class="danger" onClick={() => setResigning(true)}>
        {t.resign}
      </button>
      <Undo {...props} side={side} />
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
