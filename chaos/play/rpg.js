import { views } from '../views.js';

const state = `arena { ${views.rpg.fields} }`;

function mutation(name, types, fields, changed) {
  const all = Object.entries({ ...types, arena: 'ID!', requestId: 'ID' });
  const declared = all.map(([variable, type]) => `$${variable}: ${type}`).join();
  const passed = all.map(([variable]) => `${variable}: $${variable}`).join();
  return {
    query: `mutation (${declared}) { result: ${name}(${passed}) { ${fields} } }`,
    read: (result) => ({ changed: changed(result), state: result.arena }),
  };
}

const always = () => true;
const calls = {
  createCharacter: mutation('createCharacter', { key: 'String', name: 'String!' }, state, always),
  attack: mutation(
    'attack',
    { attacker: 'ID!', target: 'ID!', damage: 'Int!' },
    `damage ${state}`,
    ({ damage }) => damage > 0,
  ),
  heal: mutation('heal', { healer: 'ID!', amount: 'Int!' }, `healed ${state}`, ({ healed }) => healed > 0),
  moveCharacter: mutation('moveCharacter', { character: 'ID!', to: 'PointInput!' }, state, always),
  setArenaRules: mutation('setArenaRules', { rules: 'ArenaRulesInput' }, 'version', always),
  removeFromArena: mutation('removeFromArena', { id: 'ID!' }, 'version', always),
};

const rules = { mostDamage: 150, mostHealing: 60, cooldownMs: 200, speed: 2, radius: 30 };

/** Fights `rivals` in one arena. A character that dies or tires leaves, and a new one comes. */
export async function playRpg(player, arena, rivals, setsRules) {
  const { random, name } = player;
  const send = (command) =>
    player.command('rpg', arena, command, { graphql: { ...calls[command.type], variables: { arena } } });
  let steps = 0;
  const deeds = [
    () => ({ type: 'attack', attacker: name, target: random.pick(rivals), damage: random.between(1, 150) }),
    () => ({ type: 'heal', healer: name, amount: random.between(1, 60) }),
    // Never the same point twice, so that each move is a change.
    () => ({ type: 'moveCharacter', character: name, to: { x: ++steps / 1e6, y: random.between(0, 1) } }),
  ];
  let present = false;
  let refusals = 0;
  if (setsRules) await send({ type: 'setArenaRules', rules });
  while (await player.turn()) {
    if (!present) {
      await send({ type: 'createCharacter', key: name, name, fighter: 'MELEE', level: 1 });
      present = true;
    } else if (refusals >= 2 || random.chance(0.02)) {
      await send({ type: 'removeFromArena', id: name });
      [present, refusals] = [false, 0];
    } else {
      refusals = (await send(random.pick(deeds)())) ? 0 : refusals + 1;
    }
    if (random.chance(0.1)) await player.read('rpg', arena);
  }
}
