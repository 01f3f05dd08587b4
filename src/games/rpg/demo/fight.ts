import { keepPlaying, type Api } from '#commands/demo/api.ts';
import { anyOf, between, chance } from '#commands/demo/chance.ts';
import { engage, lookAt, nearest, type Character, type Target } from './moves.ts';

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

const style = { arena: 'main', strideMetres: 5, closeIn: 0.9 };

const createCharacter = `mutation ($name: String!, $fighter: Fighter!, $level: Int!, $position: PointInput, $guild: String!, $id: ID!) {
  createCharacter(key: $name, name: $name, fighter: $fighter, level: $level, position: $position) { id }
  joinGuild(character: $id, guild: $guild) { id }
}`;
const createThing = `mutation ($name: String!, $health: Int!, $position: PointInput) {
  createThing(key: $name, name: $name, health: $health, position: $position) { id }
}`;
const remove = 'mutation ($id: ID!) { removeFromArena(id: $id) { version } }';
const heal = `mutation ($id: ID!, $target: ID, $amount: Int!) { heal(healer: $id, target: $target, amount: $amount) { healed } }`;

const allied = (a: Character, b: Character) =>
  a === b || a.guilds.some(({ name }) => b.guilds.some((guild) => guild.name === name));

/** Three guilds fight in the main arena. The fallen come back, and a visitor's characters are left in peace. */
export function fight(api: Api): void {
  void keepPlaying(async () => {
    const arena = await lookAt(api, style.arena);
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
  const { id, range } = actor;
  const hurt = living.find((other) => allied(actor, other) && other.health < 600);
  if (hurt && chance(0.25)) return api(heal, { id, target: hurt.id, amount: between(80, 200) });

  const foes = chance(0.1) ? things : living.filter((other) => !allied(actor, other));
  return engage(api, style, actor, nearest(actor, foes), between(60, range > 2 ? 140 : 280));
}
