import { foldCase } from '#contract/names.ts';
import type { Arena } from './changes.ts';

export const namesOf = (all: readonly { name: string }[]) => all.map(({ name }) => name);

/** The end of a name that `toldApart` has numbered. */
export const numbering = / \(\d+\)$/;

/** The arena as screens show it. Names need not be unique, so the second Ben is "Ben (2)". Kills have today's names. */
export function toldApart(arena: Arena): Arena {
  const folded = arena.characters.map(({ name }) => foldCase(name));
  const given = new Set(folded);
  const counts = new Map<string, number>();
  const characters = arena.characters.map((character, index) => {
    const name = folded[index] ?? '';
    let count = (counts.get(name) ?? 0) + 1;
    while (count > 1 && given.has(`${name} (${count})`)) count++;
    counts.set(name, count);
    return count === 1 ? character : { ...character, name: `${character.name} (${count})` };
  });
  const now = ({ id, name }: { id: string; name: string }) => ({
    id,
    name: characters.find((each) => each.id === id)?.name ?? name,
  });
  const latestKills = arena.latestKills.map((kill) => ({
    ...kill,
    killer: now(kill.killer),
    victim: now(kill.victim),
  }));
  return { ...arena, characters, latestKills };
}

const mostNamed = 8;

/** The first few names, and how many more there are. */
export function someOf(names: readonly string[], andMore: (count: number) => string): string {
  const some = names.slice(0, mostNamed).join(', ');
  return names.length > mostNamed ? `${some} ${andMore(names.length - mostNamed)}` : some;
}
