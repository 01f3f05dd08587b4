import type { Api } from '#commands/demo/api.ts';
import type { Entity } from '../arena/rules/arena.ts';
import { distance } from '../arena/rules/combat.ts';

export type Target = Pick<Entity, 'id' | 'key' | 'health' | 'position'>;
export type Character = Target & { readonly range: number; readonly guilds: readonly { name: string }[] };

/** A character comes at its foe in strides, until the gap is the share `closeIn` of its range. */
type Style = Readonly<{ arena: string; strideMetres: number; closeIn: number }>;

const target = 'id key health position { x y }';
const look = `query ($arena: ID!) {
  arena(id: $arena) { characters { ${target} range guilds { name } } things { ${target} } }
}`;
const move = `mutation ($arena: ID!, $id: ID!, $to: PointInput!) {
  moveCharacter(arena: $arena, character: $id, to: $to) { id }
}`;
const attack = `mutation ($arena: ID!, $id: ID!, $target: ID!, $damage: Int!) {
  attack(arena: $arena, attacker: $id, target: $target, damage: $damage) { damage }
}`;

export const lookAt = async (api: Api, arena: string) =>
  (await api<{ arena: { characters: Character[]; things: Target[] } }>(look, { arena })).arena;

export const nearest = ({ position }: Target, others: readonly Target[]) =>
  others.toSorted((a, b) => distance(position, a.position) - distance(position, b.position))[0];

/** Attacks a foe who is within range, and else goes a stride nearer. */
export async function engage(
  api: Api,
  style: Style,
  own: Character,
  foe: Target | undefined,
  damage: number,
) {
  if (!foe) return;
  const [{ arena }, { id, position, range }] = [style, own];
  const gap = distance(position, foe.position);
  if (gap <= range) return api(attack, { arena, id, target: foe.id, damage });
  const share = Math.min(style.strideMetres, gap - range * style.closeIn) / gap;
  const toward = (axis: 'x' | 'y') =>
    Math.round((position[axis] + (foe.position[axis] - position[axis]) * share) * 10) / 10;
  return api(move, { arena, id, to: { x: toward('x'), y: toward('y') } });
}
