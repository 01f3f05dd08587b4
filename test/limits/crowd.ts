export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/** `count` aliases of a field. */
export const aliases = (count, field) => times(count, (index) => `a${index}: ${field}`).join(' ');

/** Fills an arena with characters, keyed c0, c1 and so on, who all belong to one guild. */
export async function fillArena(server, arena, count) {
  const socket = server.socket({ lazyCloseTimeout: 1000 });
  const each = (query) =>
    Promise.all(times(count, (index) => server.follow(query, { arena, key: `c${index}` }, socket).next()));
  await each(
    'mutation ($arena: ID!, $key: String) { createCharacter(arena: $arena, key: $key, name: "Ana") { id } }',
  );
  await each(
    'mutation ($arena: ID!, $key: ID!) { joinGuild(arena: $arena, character: $key, guild: "All") { id } }',
  );
}
