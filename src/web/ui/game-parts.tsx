import { createContext, type ComponentType } from 'preact';
import { useContext } from 'preact/hooks';
import type { Game } from '../generated/graphql.ts';
import type { Slots, WebModule } from '../module.ts';
import type { Section } from '../navigation/site.ts';

interface Site {
  readonly sections: readonly Section[];
  /** The part of the site that this page is in, and its name there. */
  readonly section?: Section | undefined;
  readonly page: string;
  /** The parts that were loaded with the page, by game and slot. */
  readonly parts: ReadonlyMap<string, unknown>;
}

export const Shown = createContext<Site>({ sections: [], page: '', parts: new Map() });

export async function loadParts(modules: readonly WebModule[], slots: readonly string[]) {
  const loading = modules.flatMap(({ game = '', parts = {} }) =>
    Object.entries(parts)
      .filter(([slot]) => slots.includes(slot))
      .map(async ([slot, load]) => [`${game} ${slot}`, (await load()).default] as const),
  );
  return new Map(await Promise.all(loading));
}

interface Props<Slot extends keyof Slots> {
  readonly slot: Slot;
  readonly props: Slots[Slot];
}

export function GamePart<Slot extends keyof Slots>({ game, slot, props }: Props<Slot> & { game: Game | '' }) {
  const Part = useContext(Shown).parts.get(`${game} ${slot}`) as ComponentType<object> | undefined;
  return Part ? <Part {...props} /> : null;
}

/** The part that each game on this server has for a slot, and then that of the module which is of no one game. */
export function GameParts<Slot extends keyof Slots>({ slot, props }: Props<Slot>) {
  return [...props.server.games, '' as const].map((game) => (
    <GamePart key={game} {...{ game, slot, props }} />
  ));
}
