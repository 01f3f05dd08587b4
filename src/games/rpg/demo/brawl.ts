import { keepPlaying, type Api } from '#commands/demo/api.ts';
import { anyOf, between, chance } from '#commands/demo/chance.ts';

export const openArenaId = 'brawl';

interface Fighter {
  readonly id: string;
  readonly health: number;
  readonly range: number;
  readonly position: { x: number; y: number };
}

const regulars = ['Bruma', 'Cardo', 'Faísca', 'Gralha', 'Lume', 'Musgo', 'Sabiá', 'Trovão'];
const strideMetres = 4;

const inArena = `arena: "${openArenaId}"`;
const look = `{ arena(id: "${openArenaId}") { characters { id health range position { x y } } } }`;
const open = `mutation { setArenaRules(${inArena}, rules: { mostDamage: 200, radius: 25, respawnSeconds: 5 }) { id } }`;
const enter = `mutation ($name: String!, $fighter: Fighter!) { enterArena(${inArena}, name: $name, fighter: $fighter) { character { id } } }`;
const respawn = `mutation ($id: ID!) { respawn(${inArena}, character: $id) { id } }`;
const move = `mutation ($id: ID!, $to: PointInput!) { moveCharacter(${inArena}, character: $id, to: $to) { id } }`;
const attack = `mutation ($id: ID!, $target: ID!, $damage: Int!) {
  attack(${inArena}, attacker: $id, target: $target, damage: $damage) { damage }
}`;

const distance = ({ position: a }: Fighter, { position: b }: Fighter) => Math.hypot(a.x - b.x, a.y - b.y);

/** An arena with rules. Its regulars are slower than a visitor, and fight whoever is nearest. */
export function brawl(api: Api): void {
  const opened = api(open).catch(() => undefined);
  for (const [index, name] of regulars.entries()) {
    let id: string | undefined;
    void keepPlaying(async () => {
      await opened;
      const { characters } = (await api<{ arena: { characters: Fighter[] } }>(look)).arena;
      const own = characters.find((each) => each.id === id);
      const fighter = index % 3 === 0 ? 'RANGED' : 'MELEE';
      if (own)
        await takeTurn(
          api,
          own,
          characters.filter((each) => each !== own && each.health > 0),
        );
      else
        ({ id } = (
          await api<{ enterArena: { character: Fighter } }>(enter, { name, fighter })
        ).enterArena.character);
      return between(1200, 2400);
    });
  }
}

async function takeTurn(api: Api, own: Fighter, others: Fighter[]): Promise<unknown> {
  const { id, position, range } = own;
  if (own.health === 0) return api(respawn, { id });
  const foe = chance(0.1) ? anyOf(others) : others.toSorted((a, b) => distance(own, a) - distance(own, b))[0];
  if (!foe) return;
  const gap = distance(own, foe);
  if (gap <= range) return api(attack, { id, target: foe.id, damage: between(80, 200) });
  const share = Math.min(strideMetres, gap - range * 0.8) / gap;
  const toward = (axis: 'x' | 'y') => position[axis] + (foe.position[axis] - position[axis]) * share;
  return api(move, { id, to: { x: toward('x'), y: toward('y') } });
}
