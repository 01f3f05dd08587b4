import { createContext, type ComponentType } from 'preact';
import { useContext } from 'preact/hooks';
import type { Game } from '../generated/graphql.ts';
import type { Slots, WebModule } from '../module.ts';

/** The game whose page this is, and the parts that were loaded with it, by game and slot. */
export const Shown = createContext<{ game?: Game | undefined; parts: ReadonlyMap<string, unknown> }>({
  parts: new Map(),
});

export async function loadParts(modules: readonly WebModule[], slots: readonly string[]) {
  const loading = modules.flatMap(({ game = '', parts = {} }) =>
    Object.entries(parts)
      .filter(([slot]) => slots.includes(slot))
      .map(async ([slot, load]) => [`${game} ${slot}`, (await load()).default] as const),
  );
  return new Map(await Promise.all(loading));
}

/** The part that each game on this server has for a slot. */
export function GameParts<Slot extends keyof Slots>({ slot, props }: { slot: Slot; props: Slots[Slot] }) {
  const { parts } = useContext(Shown);
  return props.server.games.map((game) => {
    const Part = parts.get(`${game} ${slot}`) as ComponentType<object> | undefined;
    return Part && <Part key={game} {...props} />;
  });
}
