import { useQuery } from '#web/browser/hooks.ts';
import { PersonTournamentsDocument } from '#web/generated/graphql.ts';
import type { SectionProps } from '#web/module.ts';
import { usePaging } from '#web/ui/paging.tsx';
import { t } from '../words.ts';
import { TournamentLinks } from './links.tsx';

export function PersonTournaments({ person: { id }, again }: SectionProps) {
  const { after, buttons } = usePaging();
  const tournaments = useQuery(PersonTournamentsDocument, { id, after }, again).data?.person?.tournaments;
  if (!tournaments?.nodes.length) return null;
  return (
    <section class="card">
      <h2>{t.tournaments}</h2>
      <TournamentLinks tournaments={tournaments.nodes} />
      {buttons(tournaments.pageInfo)}
    </section>
  );
}
