import { distance, rounding } from '../arena/rules/combat.ts';
import { pages } from '../pages.ts';
import type { Arena } from './changes.ts';
import { pathTo } from '#contract/page-path.ts';
import { plain } from '#contract/plain-words.ts';
import type { ArenaCharacterFragment, ArenaTargetFragment } from '#web/generated/graphql.ts';

export type Character = ArenaCharacterFragment;
export type Entity = Character | ArenaTargetFragment;
export type Point = Character['position'];
export type Rules = NonNullable<Arena['rules']>;

/** Each guild's colour, by its name. */
export type Colours = ReadonlyMap<string, string>;

export const isCharacter = (entity: Entity): entity is Character => 'level' in entity;

export const guildsOf = (entity: Entity) =>
  isCharacter(entity) ? entity.guilds.map(({ name }) => name) : [];

/** A character is its own friend too. */
export const areFriends = (one: Entity, other: Entity) =>
  one.id === other.id || guildsOf(one).some((guild) => guildsOf(other).includes(guild));

export const inReach = ({ position, range }: Character, target: Entity) =>
  distance(position, target.position) <= range + rounding;

export const named = <T extends Entity>(entities: readonly T[], sought: string) =>
  sought ? entities.filter(({ name }) => plain(name).includes(plain(sought.trim()))) : entities;

export const arenaPath = (id: string, page: keyof typeof pages = 'arena') => pathTo(pages[page], id);

const palette = ['#f2703f', '#4aa8f0', '#52b95c', '#c583f0', '#e3b92e', '#f07ab0', '#2fc1bb', '#a9b53a'];

/** A guild's name picks its colour, so that it stays as others come and go. A taken colour is passed over. */
export function guildColours(entities: readonly Entity[]): Colours {
  const colours = new Map<string, string>();
  let free: string[] = [];
  for (const name of [...new Set(entities.flatMap(guildsOf))].sort()) {
    if (free.length === 0) free = palette;
    const hash = Array.from(name).reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % palette.length;
    const colour = [...palette.slice(hash), ...palette].find((each) => free.includes(each)) ?? '';
    free = free.filter((each) => each !== colour);
    colours.set(name, colour);
  }
  return colours;
}

/** To the decimetre, which is as finely as anyone points. */
export const rounded = ({ x, y }: Point): Point => ({
  x: Math.round(x * 10) / 10,
  y: Math.round(y * 10) / 10,
});

/** Where to stand, coming from `from`, to have `to` within any fighter's reach. */
export function beside(from: Point, to: Point): Point {
  const angle = Math.atan2(from.y - to.y, from.x - to.x);
  return rounded({ x: to.x + 1.5 * Math.cos(angle), y: to.y + 1.5 * Math.sin(angle) });
}
