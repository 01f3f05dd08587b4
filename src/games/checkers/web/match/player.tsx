import type { BoardPieceFragment, LiveMatchFragment, Side } from '#web/generated/graphql.ts';
import { Clock } from './clock.tsx';
import { Disc } from '../board/disc.tsx';
import { computerOf } from '../computers.ts';
import { changeOf } from '../rating-change.ts';
import { nameOf } from '../sides.ts';
import { t } from '../words.ts';
import { playerOf } from '../../match/rules/side.ts';

interface Props {
  readonly match: LiveMatchFragment;
  /** Those on show, which may be an earlier position's. */
  readonly pieces: readonly BoardPieceFragment[];
  readonly side: Side;
  readonly place: 'far' | 'near';
}

export function Player({ match, pieces, side, place }: Props) {
  const player = playerOf(match, side);
  const { name, bot } = player;
  const toMove = match.turn === side;
  const count = pieces.filter((piece) => piece.side === side).length;
  const change = match.ratingChanges && playerOf(match.ratingChanges, side);
  const about = [change ? changeOf(change) : t.pieces(count), name && computerOf(player)];
  return (
    <div
      class={`contestant ${place}`}
      data-side={side}
      data-lit={toMove || match.result === `${side}_WON` || undefined}
    >
      <Disc side={side} king={match.result === `${side}_WON`} />
      <p>
        <strong class="clip" title={nameOf(match, side)}>
          {nameOf(match, side)}
        </strong>
        <span class={change ? 'muted rating-change' : 'clip muted'}>
          {(name ?? bot) && <span class="side">{`${t.sides[side]} · `}</span>}
          {about.filter(Boolean).join(' · ')}
        </span>
      </p>
      {match.clock && <Clock clock={match.clock} side={side} toMove={toMove} />}
    </div>
  );
}
