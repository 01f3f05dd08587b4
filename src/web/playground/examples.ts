import { modules } from '../modules.ts';

const welcome = `# Press the play button, or Ctrl+Enter. The book at the top left opens the docs.
# Calls go with the key or link that this browser has from the home page.
# To use another, put {"authorization": "Bearer <secret>"} under Headers.
`;

const whoAmI = `# A query only reads. This one says who you are to the server.
query WhoAmI {
  server {
    games
    open
    caller
    grant {
      role
    }
    person {
      name
    }
  }
}
`;

/** The examples for a schema with these query fields, or all of them where the fields are unknown. */
export async function examplesFor(queryFields?: readonly string[]): Promise<string[]> {
  const games = await Promise.all(modules.flatMap(({ examples }) => examples?.() ?? []));
  return [...games, { field: 'server', tabs: [whoAmI] }]
    .filter(({ field }) => queryFields?.includes(field) ?? true)
    .flatMap(({ tabs }) => tabs)
    .map((tab, index) => (index === 0 ? welcome + tab : tab));
}
