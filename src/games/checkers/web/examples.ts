export const field = 'match';

export const tabs = [
  `# Starts a match. To play it, put its id into these, in new tabs:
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
`,
];
