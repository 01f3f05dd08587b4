import { pages } from '../../pages.ts';
import type { Server } from '#web/browser/rights.ts';
import type { LiveMatchFragment, Side } from '#web/generated/graphql.ts';
import { LinkButton } from '#web/ui/links.tsx';
import { Carrying } from './carrying.tsx';
import { matchPath, type Seat } from '../sides.ts';
import { useTakenTo } from '../taken-to.ts';
import { OfTournament } from '../tournament/of-match.tsx';
import { t } from '../words.ts';
import { opponent } from '../../match/rules/side.ts';

interface Props {
  readonly match: LiveMatchFragment;
  readonly own: readonly Side[];
  readonly server: Server;
}

/** Where a match leads: to its rematch, its tournament or the lobby. */
export function Onward({ match, own, server }: Props) {
  const { rematch, pairing, turn } = match;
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
  return <OfTournament {...{ match, pairing, own, server }} />;
}
