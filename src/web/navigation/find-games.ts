import { createClient } from '#client/index.ts';
import { placar } from '../browser/placar.ts';
import type { Server } from '../browser/rights.ts';
import { keptLinks } from '../browser/secret.ts';
import { ServerDocument } from '../generated/graphql.ts';
import { common } from '../words.ts';
import type { Asker, Destination } from './navigation.ts';
import { isServed, pageAt, type Section } from './site.ts';
import { visitsTo } from './visits.ts';

export interface OwnGame extends Destination {
  /** The token to take along, where the game has moved from the page that it is kept for. */
  readonly carried?: string | undefined;
}

/** Each costs a connection. A desk that tries its links out may have kept hundreds. */
const mostLinks = 12;
/** One link that gets no answer must not keep the others from being offered. */
const deadlineMs = 10_000;

/** Whatever is refused has ended, or is not this holder's. */
const unlessRefused = <T>(finding: Promise<readonly T[]>) => finding.catch(() => []);

async function resume(sections: readonly Section[], address: string, asker: Asker): Promise<Destination[]> {
  const [path = '', search] = address.split('?');
  const found = pageAt(sections, path);
  if (!found) return [];
  const parameters = Object.fromEntries(new URLSearchParams(search));
  const resumed = found.section.resume?.[found.page.name];
  const { grant } = asker.server;
  const screen = grant?.page === address ? { path, text: grant.label ?? common.tv } : undefined;
  const destination = resumed ? await resumed(found.id, asker) : screen;
  return destination ? [{ parameters, ...destination }] : [];
}

async function ofLink(sections: readonly Section[], token: string, addresses: readonly string[]) {
  const { query, close } = createClient({ url: location.origin, token });
  const deadline = setTimeout(close, deadlineMs);
  try {
    const { server } = await query(ServerDocument, {});
    if (!server.grant) return [];
    const found = addresses.map(async (address) =>
      (await unlessRefused(resume(sections, address, { server, query }))).map((game): OwnGame => ({
        ...game,
        carried: game.path === address.split('?')[0] ? undefined : token,
      })),
    );
    return (await Promise.all(found)).flat();
  } finally {
    clearTimeout(deadline);
    close();
  }
}

async function lastPlayed(sections: readonly Section[], page: string, asker: Asker) {
  for (const address of visitsTo(page)) {
    const found = await unlessRefused(resume(sections, address, asker));
    if (found.length > 0) return found;
  }
  return [];
}

function ofHolder(sections: readonly Section[], server: Server) {
  const asker = { server, query: placar.query };
  return sections
    .filter((section) => isServed(section, server))
    .flatMap(({ playing, resume: pages = {} }) => [
      ...(server.person && playing ? [playing(server.person.id, asker)] : []),
      ...Object.keys(pages).map((page) => lastPlayed(sections, page, asker)),
    ]);
}

/** The running games of this device: those of its links, of its person, and those that it last played. */
export async function findGames(
  sections: readonly Section[],
  server: Server | undefined,
): Promise<OwnGame[]> {
  const links = keptLinks(placar.now()).slice(0, mostLinks);
  const findings: Promise<readonly OwnGame[]>[] = [
    ...links.map(({ token, addresses }) => ofLink(sections, token, addresses)),
    ...(server && server.caller !== 'NOBODY' ? ofHolder(sections, server) : []),
  ];
  const games = (await Promise.all(findings.map(unlessRefused))).flat();
  return games.filter((game, index) => games.findIndex(({ path }) => path === game.path) === index);
}
