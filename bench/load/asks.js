// The costly things that a stranger may ask for. Each is one of:
//   call(n)     a query, asked again and again
//   follow(n)   a subscription, of which it keeps as many as a socket may
//   path        asked for by GET
//   message     sent on a socket as it is
import { getIntrospectionQuery } from 'graphql';
import { operations } from '../clients/operations.js';
import { lastDay } from '../work/stays.js';
import { times } from './line.js';

const aliases = (count, field, name = 'a') => times(count, (n) => `${name}${n}: ${field}`).join(' ');
const board = 'players { name total frames { balls score } }';
const standings = 'standings { team { name } won pins } bowlers { name average }';
const asking = (query, variables) => ({ call: () => [query, variables] });
const report = `{ venueReport(from: "2025-07-01", to: "${lastDay}") { visits byDay { day visits } byLane { alley visits } } }`;
/** The longest aliases that cost no more than short ones. */
const widest = times(1200, (n) => `${`a${n}`.padEnd(31, '_')}: name`).join(' ');

/** `lane` is one that is being bowled on, and `match` an analysed game. */
export const asks = ({ lane, match }) => ({
  'a new document of 5 kB': {
    call: (n) => [`{ ${aliases(60, `scoreboard(alley: "${lane}") { ${board} }`, `n${n}_`)} }`],
  },
  'a new document of the most tokens': { call: (n) => [`{ server { ${aliases(3300, 'open', `n${n}_`)} } }`] },
  'a document with errors': {
    call: (n) => [`{ server { ${aliases(3300, 'opem', `n${n}_`)} } }`],
    refused: true,
  },
  'variables of 2 MB': asking('{ now }', { padding: 'x'.repeat(2_000_000) }),
  '100 aliases of a scoreboard': asking(`{ ${aliases(100, `scoreboard(alley: "${lane}") { ${board} }`)} }`),
  'one scoreboard': asking(`{ scoreboard(alley: "${lane}") { ${board} } }`),
  'lanes that were never used': {
    call: (n) => [`query ($n: ID!) { scoreboard(alley: $n) { version } }`, { n }],
  },
  introspection: asking(getIntrospectionQuery()),
  'pages of the history': asking(
    `{ ${aliases(20, `bowlingGames(first: 200) { nodes { bowler { total } } }`)} }`,
  ),
  "a bowler's statistics": asking(`{ ${aliases(60, 'bowlerStats(name: "Pro") { games }')} }`),
  'the history as CSV': { path: '/bowling/games.csv' },
  'a search for people': asking(`{ ${aliases(20, 'people(search: "a", first: 200) { nodes { name } }')} }`),
  "a year's report": asking(report),
  'the desk': asking(operations.Desk.replace('subscription', 'query')),
  'the largest league': asking(`{ league(id: "largest") { ${standings} } }`),
  'every week of it': asking(
    `{ league(id: "largest") { ${times(60, (n) => `w${n}: standings(week: ${n + 1}) { won }`)} } }`,
  ),
  'its scores as CSV': { path: '/bowling/leagues/largest/scores.csv' },
  'its events': asking('{ events(game: LEAGUE, id: "largest", first: 3) { data } }'),
  '1,000 characters in 50 guilds each': asking('{ arena { characters { name guilds { name } } } }'),
  'the largest result': asking(`{ arena { characters { ${widest} } } }`),
  'a Swiss of 256': asking(operations.FollowTournament.replace('subscription', 'query'), {
    id: 'open',
    cross: true,
    round: 9,
  }),
  'what a ruling would change': asking(
    `{ tournament(id: "open") { ${aliases(20, 'changesIfRuled(round: 1, board: 1, result: DRAW) { __typename }')} } }`,
  ),
  'the archive, with every PDN': asking('{ archive(first: 200) { nodes { pdn } } }'),
  'the archive as a file': { path: '/checkers/games.pdn' },
  "the computer's best move": asking(
    '{ position(variant: INTERNATIONAL) { bestMove(level: 8) { notation } } }',
  ),
  "a game's analysis": asking(
    `{ ${aliases(10, `match(id: "${match}") { analysis { pdn moves { ply } } }`)} }`,
  ),
  '200 tables': asking(
    '{ eightsList(first: 200) { nodes { id asJson seating { sitters { name connected } } } } }',
  ),
  'the OpenAPI file': { path: '/openapi.json' },
  'a page': { path: '/lanes/1' },
  pings: { message: '{"type":"ping"}' },
  "subscriptions to a season's events": {
    follow: (n) => [`subscription { a${n}: events(game: LEAGUE, id: "season") { data } }`],
    renews: true,
  },
  "subscriptions to an arena's 51,000 events": {
    follow: (n) => [`subscription { a${n}: events(game: RPG, id: "main") { data } }`],
  },
  'subscriptions to a busy lane, no two alike': {
    follow: (n) => [`subscription { a${n}: scoreboard(alley: "${lane}") { ${board} } }`],
  },
  'subscriptions to it, all alike': {
    follow: () => [`subscription { scoreboard(alley: "${lane}") { ${board} } }`],
  },
  'large subscriptions to every lane': {
    follow: (n) => [`subscription { a${n}: lanes { lanes { scoreboard { ${aliases(3, board)} } } } }`],
  },
  'subscriptions to the desk': { follow: (n) => [operations.Desk.replace('desk {', `a${n}: desk {`)] },
  'subscriptions to tables': {
    follow: (n) => [`subscription { a${n}: eightsList(first: 200) { nodes { id asJson } } }`],
    renews: true,
  },
});
