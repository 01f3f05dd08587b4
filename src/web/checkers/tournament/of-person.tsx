import { useQuery, useTick } from '../../client/hooks.ts';
import { isMe } from '../../client/rights.ts';
import { PersonTournamentsDocument } from '../../generated/graphql.ts';
import type { SectionProps } from '../../people/person-tools.tsx';
import { usePaging } from '../../ui/paging.tsx';
import { t } from '../words.ts';
import { TournamentLinks } from './links.tsx';
import { NextBoard } from './own-board.tsx';

export function PersonTournaments({ person: { id }, server, again }: SectionProps) {
  const { after, buttons } = usePaging();
  // A member who is entered while their page is open has a first move to make in time.
  const soon = useTick(isMe(server, id) ? 3000 : 3_600_000);
  const tournaments = useQuery(PersonTournamentsDocument, { id, after }, `${String(again)} ${soon}`).data
    ?.person?.tournaments;
  if (!tournaments?.nodes.length) return null;
  return (
    <section class="card">
      <h2>{t.tournaments}</h2>
      {tournaments.nodes.map(
        (each) =>
          isMe(server, id) &&
          !each.finished && (
            <NextBoard key={each.id} id={each.id} isOwn={({ person }) => isMe(server, person)} />
          ),
      )}
      <TournamentLinks tournaments={tournaments.nodes} />
      {buttons(tournaments.pageInfo)}
    </section>
  );
}
