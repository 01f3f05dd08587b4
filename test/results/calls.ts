/** Makes one result in one call. */
export const kill = (client, arena, killer, victim) =>
  client.call(`mutation {
    a: createCharacter(arena: "${arena}", key: "${killer}", name: "${killer}") { id }
    b: createCharacter(arena: "${arena}", key: "${victim}", name: "${victim}") { id }
    attack(arena: "${arena}", attacker: "${killer}", target: "${victim}", damage: 1000) { damage }
  }`);
