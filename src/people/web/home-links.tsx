import { readsAll, runs, type Server } from '#web/browser/rights.ts';
import { LinkButton } from '#web/ui/links.tsx';
import { pages } from '../pages.ts';
import { personPath } from './paths.ts';
import { common } from '#web/words.ts';
import { p } from './words.ts';

export function PeopleLinks({ server }: { server: Server }) {
  if (!server.person && !readsAll(server)) return null;
  return (
    <nav class="buttons">
      {server.person && <LinkButton to={personPath(server.person.id)}>{common.myPage}</LinkButton>}
      {readsAll(server) && <LinkButton to={pages.people}>{p.people}</LinkButton>}
      {runs(server) && !server.open && <LinkButton to={pages.links}>{p.links}</LinkButton>}
    </nav>
  );
}
