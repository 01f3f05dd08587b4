import { keepPlaying, type Api } from '#commands/demo/api.ts';
import { anyOf, between, chance } from '#commands/demo/chance.ts';
import { engage, lookAt, nearest, type Character } from './moves.ts';

export const openArenaId = 'brawl';

const regulars = ['Bruma', 'Cardo', 'Faísca', 'Gralha', 'Lume', 'Musgo', 'Sabiá', 'Trovão'];
const style = { arena: openArenaId, strideMetres: 4, closeIn: 0.8 };

const inArena = `arena: "${openArenaId}"`;
const open = `mutation { setArenaRules(${inArena}, rules: { mostDamage: 200, radius: 25, respawnSeconds: 5 }) { id } }`;
const enter = `mutation ($name: String!, $fighter: Fighter!) { enterArena(${inArena}, name: $name, fighter: $fighter) { character { id } } }`;
const respawn = `mutation ($id: ID!) { respawn(${inArena}, character: $id) { id } }`;

/** An arena with rules. Its regulars are slower than a visitor, and fight whoever is nearest. */
export function brawl(api: Api): void {
  const opened = api(open).catch(() => undefined);
  for (const [index, name] of regulars.entries()) {
    const newcomer = { name, fighter: index % 3 === 0 ? 'RANGED' : 'MELEE' };
    let id: string | undefined;
    void keepPlaying(async () => {
      await opened;
      const { characters } = await lookAt(api, openArenaId);
      const own = characters.find((each) => each.id === id);
      if (own) await takeTurn(api, own, characters);
      else
        id = (await api<{ enterArena: { character: Character } }>(enter, newcomer)).enterArena.character.id;
      return between(1200, 2400);
    });
  }
}

function takeTurn(api: Api, own: Character, characters: Character[]): Promise<unknown> {
  if (own.health === 0) return api(respawn, { id: own.id });
  const others = characters.filter((each) => each !== own && each.health > 0);
  return engage(api, style, own, chance(0.1) ? anyOf(others) : nearest(own, others), between(80, 200));
}
