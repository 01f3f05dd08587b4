import { linkTo } from '#web/browser/language.ts';
import { readsAll, runs, type Server } from '#web/browser/rights.ts';
import { linksPath, peoplePath, personPath } from './paths.ts';
import { common } from '#web/words.ts';
import { p } from './words.ts';

export function PeopleLinks({ server }: { server: Server }) {
  const links = [
    server.person && [personPath(server.person.id), common.myPage],
    readsAll(server) && [peoplePath, p.people],
    runs(server) && !server.open && [linksPath, p.links],
  ].filter((link) => Array.isArray(link));
  if (links.length === 0) return null;
  return (
    <nav class="buttons">
      {links.map(([path = '', text]) => (
        <a key={path} class="button" href={linkTo(path)}>
          {text}
        </a>
      ))}
    </nav>
  );
}
