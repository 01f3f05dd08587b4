export const field = 'scoreboard';

export const tabs = [
  `mutation Bowling {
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
`,
  `# Start this, then run the Bowling tab in a second window.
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
`,
];
