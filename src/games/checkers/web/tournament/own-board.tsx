import { useLive } from '#web/browser/hooks.ts';
import { FollowBoardsDocument, type FollowBoardsSubscription } from '#web/generated/graphql.ts';
import { Carrying } from '../match/carrying.tsx';
import { matchPath } from '../sides.ts';
import { useTakenTo } from '../taken-to.ts';
import { n } from '../words.ts';

interface Props {
  readonly round: FollowBoardsSubscription['tournament']['round'];
  readonly entrant: number;
  /** When the number was known to be theirs. It may since have gone to another. */
  readonly asOf?: string;
}

/** Takes an entrant to their board once its match is made, and then links to it. */
export function OwnBoard({ round, entrant, asOf }: Props) {
  const isOwn = ({ number, linksSince }: { number: number; linksSince?: string | null }) =>
    number === entrant && !(asOf && linksSince && asOf < linksSince);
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
export function NextBoard({ id, ...whose }: Omit<Props, 'round'> & { id: string }) {
  const tournament = useLive(FollowBoardsDocument, { id }).data?.tournament;
  return <OwnBoard round={tournament?.overTheBoard ? null : tournament?.round} {...whose} />;
}
