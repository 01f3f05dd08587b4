import { keepPlaying, type Api } from '#commands/demo/api.ts';
import { anyOf, between, chance } from '#commands/demo/chance.ts';

interface Point {
  readonly x: number;
  readonly y: number;
}

interface Target {
  readonly key: string | null;
  readonly id: string;
  readonly health: number;
  readonly position: Point;
}

interface Character extends Target {
  readonly range: number;
  readonly guilds: readonly { name: string }[];
}

const cast = [
  { name: 'Aldric', guild: 'Ember', fighter: 'MELEE', level: 7, position: { x: -14, y: 2 } },
  { name: 'Brynja', guild: 'Ember', fighter: 'RANGED', level: 3, position: { x: -18, y: 7 } },
  { name: 'Corvin', guild: 'Ember', fighter: 'MELEE', level: 4, position: { x: -16, y: -4 } },
  { name: 'Isolde', guild: 'Frost', fighter: 'RANGED', level: 5, position: { x: 18, y: 8 } },
  { name: 'Torvald', guild: 'Frost', fighter: 'MELEE', level: 8, position: { x: 13, y: 3 } },
  { name: 'Nyx', guild: 'Frost', fighter: 'MELEE', level: 2, position: { x: 17, y: -3 } },
  { name: 'Fenwick', guild: 'Thorn', fighter: 'MELEE', level: 5, position: { x: -4, y: -9 } },
  { name: 'Sylvara', guild: 'Thorn', fighter: 'RANGED', level: 4, position: { x: 4, y: -11 } },
];
const scenery = [
  { name: 'Oak', health: 2000, position: { x: -6, y: 10 } },
  { name: 'Tower', health: 4000, position: { x: 7, y: 10 } },
  { name: 'Cart', health: 500, position: { x: -15, y: -10 } },
];

const strideMetres = 5;

const target = 'id key health position { x y }';
const look = `{ arena { characters { ${target} range guilds { name } } things { ${target} } } }`;
const createCharacter = `mutation ($name: String!, $fighter: Fighter!, $level: Int!, $position: PointInput, $guild: String!, $id: ID!) {
  createCharacter(key: $name, name: $name, fighter: $fighter, level: $level, position: $position) { id }
  joinGuild(character: $id, guild: $guild) { id }
}`;
const createThing = `mutation ($name: String!, $health: Int!, $position: PointInput) {
  createThing(key: $name, name: $name, health: $health, position: $position) { id }
}`;
const remove = 'mutation ($id: ID!) { removeFromArena(id: $id) { version } }';
const move = 'mutation ($id: ID!, $to: PointInput!) { moveCharacter(character: $id, to: $to) { id } }';
const attack = `mutation ($id: ID!, $target: ID!, $damage: Int!) {
  attack(attacker: $id, target: $target, damage: $damage) { damage }
}`;
const heal = `mutation ($id: ID!, $target: ID, $amount: Int!) { heal(healer: $id, target: $target, amount: $amount) { healed } }`;

const distance = ({ position: a }: Target, { position: b }: Target) => Math.hypot(a.x - b.x, a.y - b.y);
const allied = (a: Character, b: Character) =>
  a === b || a.guilds.some(({ name }) => b.guilds.some((guild) => guild.name === name));

/** Three guilds fight in the main arena. The fallen come back, and a visitor's characters are left in peace. */
export function fight(api: Api): void {
  void keepPlaying(async () => {
    const { arena } = await api<{ arena: { characters: Character[]; things: Target[] } }>(look);
    const ours = ({ key }: Target) => [...cast, ...scenery].some(({ name }) => name === key);
    const present = [...arena.characters, ...arena.things].filter(ours);
    for (const each of [...cast, ...scenery]) {
      if (present.some(({ key }) => key === each.name)) continue;
      // A full arena has no room for a return, and those who are in it fight on.
      if (arena.characters.length + arena.things.length >= 1000) break;
      await ('guild' in each ? api(createCharacter, { ...each, id: each.name }) : api(createThing, each));
    }
    const fallen = present.find(({ health }) => health === 0);
    const standing = (each: Target) => ours(each) && each.health > 0;
    if (fallen && chance(0.08)) await api(remove, { id: fallen.id });
    else await takeTurn(api, arena.characters.filter(standing), arena.things.filter(standing));
    return between(500, 1000);
  });
}

async function takeTurn(api: Api, living: Character[], things: Target[]): Promise<unknown> {
  const actor = anyOf(living);
  if (!actor) return;
  const { id, position, range } = actor;
  const hurt = living.find((other) => allied(actor, other) && other.health < 600);
  if (hurt && chance(0.25)) return api(heal, { id, target: hurt.id, amount: between(80, 200) });

  const foes = chance(0.1) ? things : living.filter((other) => !allied(actor, other));
  const [foe] = foes.toSorted((a, b) => distance(actor, a) - distance(actor, b));
  if (!foe) return;
  const gap = distance(actor, foe);
  if (gap <= range) return api(attack, { id, target: foe.id, damage: between(60, range > 2 ? 140 : 280) });

  const share = Math.min(strideMetres, gap - range * 0.9) / gap;
  const toward = (axis: keyof Point) =>
    Math.round((position[axis] + (foe.position[axis] - position[axis]) * share) * 10) / 10;
  return api(move, { id, to: { x: toward('x'), y: toward('y') } });
}
