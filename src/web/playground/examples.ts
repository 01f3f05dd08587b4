const bowling = `# Press the play button, or Ctrl+Enter. The book at the top left opens the docs.
# Calls go with the key or link that this browser has from the home page.
# To use another, put {"authorization": "Bearer <secret>"} under Headers.
mutation Bowling {
  clearLane(alley: "playground") {
    cleared
  }
  strike: roll(alley: "playground", name: "Ana", pins: 10) {
    accepted
  }
  seven: roll(alley: "playground", name: "Ana", pins: 7) {
    accepted
  }
  spare: roll(alley: "playground", name: "Ana", pins: 3) {
    scoreboard {
      players {
        name
        total
        frames {
          marks
          score
        }
      }
    }
  }
}
`;

const bowlingLive = `# Start this, then run the Bowling tab in a second window.
# Changing tabs stops a subscription.
subscription BowlingLive {
  scoreboard(alley: "playground") {
    version
    players {
      name
      total
      maxPossible
    }
  }
}
`;

const checkers = `# Starts a match. To play it, put its id into these, in new tabs:
#
#   mutation { move(match: "<id>", side: BLACK, from: "c1", to: "d2") { match { board turn } } }
#   subscription { match(id: "<id>") { board turn } }
mutation Checkers {
  createMatch {
    id
    turn
    board
    legalMoves {
      notation
    }
  }
}
`;

const rpg = `# A key, such as "ana", works wherever an id does.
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
`;

const rpgLive = `# Start this, then run the Rpg tab in a second window.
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
`;

const whoAmI = `# A query only reads. This one says who you are to the server.
query WhoAmI {
  server {
    games
    open
    caller
    grant {
      role
    }
    person {
      name
    }
  }
}
`;

/** Each game's tabs, with a query field that the schema has only when it serves that game. */
const games = [
  { field: 'scoreboard', tabs: [bowling, bowlingLive] },
  { field: 'match', tabs: [checkers] },
  { field: 'arena', tabs: [rpg, rpgLive] },
  { field: 'server', tabs: [whoAmI] },
];

/** The examples for a schema with these query fields, or all of them where the fields are unknown. */
export function examplesFor(queryFields?: readonly string[]): string[] {
  return games.filter(({ field }) => queryFields?.includes(field) ?? true).flatMap(({ tabs }) => tabs);
}
