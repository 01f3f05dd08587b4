import { useLive } from '#web/browser/hooks.ts';
import { FollowBoardsDocument, type FollowBoardsSubscription } from '#web/generated/graphql.ts';
import { Carrying } from '../match/carrying.tsx';
import { matchPath } from '../sides.ts';
import { useTakenTo } from '../taken-to.ts';
import { n } from '../words.ts';

interface Props {
  readonly round: FollowBoardsSubscription['tournament']['round'];
  readonly entrant: number;
}

/** Takes an entrant to their board once its match is made, and then links to it. */
export function OwnBoard({ round, entrant }: Props) {
  const isOwn = ({ number }: { number: number }) => number === entrant;
  const board = round?.boards.find(({ white, black, result }) => !result && (isOwn(white) || isOwn(black)));
  const own =
    board?.matchId && location.pathname !== matchPath(board.matchId)
      ? ({ match: board.matchId, seat: isOwn(board.white) ? 'WHITE' : 'BLACK' } as const)
      : undefined;
  useTakenTo(own);
  if (!round || !board || !own) return null;
  return (
    <Carrying class="button primary" path={matchPath(own.match)} parameters={{ side: own.seat }}>
      {n.ownBoard(round.number, board.number)}
    </Carrying>
  );
}

/** The same, on a page that does not follow the tournament itself. */
export function NextBoard({ id, entrant }: { id: string; entrant: number }) {
  return <OwnBoard round={useLive(FollowBoardsDocument, { id }).data?.tournament.round} entrant={entrant} />;
}
