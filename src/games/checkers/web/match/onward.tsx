import { pages } from '../../pages.ts';
import { readsAll, type Server } from '#web/browser/rights.ts';
import type { LiveMatchFragment, Side } from '#web/generated/graphql.ts';
import { LinkButton } from '#web/ui/links.tsx';
import { Carrying } from './carrying.tsx';
import { matchPath, type Seat } from '../sides.ts';
import { useTakenTo } from '../taken-to.ts';
import { NextBoard } from '../tournament/own-board.tsx';
import { tournamentPath } from '../tournament/paths.ts';
import { t } from '../words.ts';
import { opponent, playerOf } from '../../match/rules/side.ts';

interface Props {
  readonly match: LiveMatchFragment;
  readonly own: readonly Side[];
  readonly server: Server;
}

/** Where a match leads: to its rematch, its tournament or the lobby. */
export function Onward({ match: { rematch, pairing, turn }, own, server }: Props) {
  const [side, second] = own;
  const seat: Seat | undefined = second ? 'both' : side && opponent(side);
  useTakenTo(rematch && seat ? { match: rematch, seat } : undefined);
  if (rematch)
    return (
      <Carrying path={matchPath(rematch)} parameters={seat && { side: seat }}>
        {t.toRematch}
      </Carrying>
    );
  if (!pairing) return server.person && !turn ? <LinkButton to={pages.lobby}>{t.lobby}</LinkButton> : null;

  const { tournament } = pairing;
  const carries = server.grant?.place === tournament;
  if (server.privateReads && !carries && !server.person && !readsAll(server)) return null;
  const entrant = side && !second ? playerOf(pairing, side) : undefined;
  return (
    <>
      {entrant && <NextBoard id={tournament} entrant={entrant} />}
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
