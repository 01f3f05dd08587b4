export const field = 'arena';

export const tabs = [
  `# A key, such as "ana", works wherever an id does.
mutation Rpg {
  clearArena(arena: "playground") {
    version
  }
  ana: createCharacter(arena: "playground", key: "ana", name: "Ana", fighter: RANGED, level: 6) {
    range
  }
  bia: createCharacter(arena: "playground", key: "bia", name: "Bia", position: { x: 12, y: 5 }) {
    health
  }
  # Ana is five levels above Bia, so 200 becomes 300.
  attack(arena: "playground", attacker: "ana", target: "bia", damage: 200) {
    damage
  }
  heal(arena: "playground", healer: "bia", amount: 50) {
    target {
      name
      health
    }
  }
}
`,
  `# Start this, then run the Rpg tab in a second window.
# Changing tabs stops a subscription.
subscription RpgLive {
  arena(id: "playground") {
    version
    characters {
      name
      health
      alive
    }
  }
}
`,
];
