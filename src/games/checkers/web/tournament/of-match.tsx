import { useEffect } from 'preact/hooks';
import { useLive } from '#web/browser/hooks.ts';
import { placar } from '#web/browser/placar.ts';
import { readsAll, type Server } from '#web/browser/rights.ts';
import {
  FollowPairingDocument,
  OpenBoardDocument,
  type LiveMatchFragment,
  type Side,
} from '#web/generated/graphql.ts';
import { playerOf } from '../../match/rules/side.ts';
import { Carrying } from '../match/carrying.tsx';
import { NextBoard } from './own-board.tsx';
import { tournamentPath } from './paths.ts';
import { n, t } from '../words.ts';

interface Props {
  readonly match: LiveMatchFragment;
  readonly pairing: NonNullable<LiveMatchFragment['pairing']>;
  readonly own: readonly Side[];
  readonly server: Server;
}

/** On the page of a tournament's match: says that a player has come, and leads to their next board and to the tournament. */
export function OfTournament({ match: { id, ply, turn }, pairing, own: [side, second], server }: Props) {
  const arrives = turn && ply === 0 ? side : undefined;
  useEffect(() => {
    // Where this is refused, so is the first move, which then says why.
    if (arrives) placar.mutate(OpenBoardDocument, { match: id, side: arrives }).catch(() => undefined);
  }, [id, arrives]);
  const match = useLive(FollowPairingDocument, { id }).data?.match;
  if (!match) return null;
  if (match.pairing?.deleted) return <p class="hint">{n.matchOfDeleted}</p>;

  const { tournament } = pairing;
  const carries = server.grant?.place === tournament;
  if (server.privateReads && !carries && !server.person && !readsAll(server)) return null;
  const entrant = side && !second ? playerOf(pairing, side) : undefined;
  return (
    <>
      {entrant && <NextBoard id={tournament} entrant={entrant} asOf={match.createdAt} />}
      <Carrying
        path={tournamentPath(tournament)}
        parameters={entrant && server.open ? { entrant: String(entrant) } : {}}
        carries={carries}
      >
        {t.tournament}
      </Carrying>
    </>
  );
}
