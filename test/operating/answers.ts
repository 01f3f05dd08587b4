const page = 'pageInfo { hasNextPage endCursor }';
const board = `id alley version finished up { name } lastBall { bowler { name } frame ball } teams { name seriesTotalWithHandicap }
  players { id name total skipped frames { balls marks score } }`;
const match = 'id version status turn result ending drawOfferedBy fen createdAt moves { notation captured }';
const analysis = 'finished engine plies moves { ply score endsIn judgement better { notation } betterScore }';
const arena = `id version round things { id key health } guilds { name members { key } } rules { mostDamage cooldownMs respawnSeconds }
  standings { character { id readyAt stride { metres at } invitations { guild by } } kills deaths damageDealt } latestKills { version }
  characters { id key name health level position { x y } guilds { name } }`;
const league = `id name version archived lanes teams { name bowlers } standings { team { number } won lost unearned pinsWithHandicap }
  bowlers { name person games pins handicap } weeks { schedule meetings { lanes seating sides { won lineUp { bowler kind }
  games { handicap scores { bowler kind pins } } } } }`;
const tournament = `id name version system finished roundCount entrants { name person rating withdrawn sitsOut }
  rounds { bye { number } boards { white { number } black { number } result ruled playedResult matchId
  ratedResult ratingChanges { white { after } } } ratedAt } standings { place points tieBreaks }`;
const race = `id version word turn steps last asJson
  seating { status seat places next unlisted sitters { seat name bot left rematch } }`;
const states = {
  bowling: (id) => `scoreboard(alley: "${id}") { ${board} }`,
  checkers: (id) => `match(id: "${id}") { ${match} }`,
  league: (id) => `league(id: "${id}") { ${league} }`,
  tournament: (id) => `tournament(id: "${id}") { ${tournament} }`,
  race: (id) => `race(id: "${id}", seat: "P1") { ${race} }`,
  rpg: (id) => `arena(id: "${id}") { ${arena} }`,
};
const person = 'id name note formerIds createdAt bowlingGames { nodes { id } } matches { nodes { id } }';

export const eventsIn = (text) =>
  text
    .trim()
    .split('\n')
    .slice(1, -1)
    .map((line) => JSON.parse(line));

/** What a server says to every list, and of every stream in an export, each beside its query. */
export function answersAbout(server, text) {
  const day = eventsIn(text)[0].at.slice(0, 10);
  const fields = [
    `venueReport(from: "${day}", to: "${day}") { byLane { alley visits bowlers frames games } }`,
    `reservations(day: "${day}") { id name lanes from minutes note bowlers bumpers frames status }`,
    `leagueNights(day: "${day}") { league week lanes from minutes }`,
    'desk { lanes { alley outOfOrder note call label scoreboard { frames gamesLeft players { bumpers unnamed } } } }',
    `scoreboards { nodes { alley version } ${page} }`,
    `matches { nodes { id status } ${page} }`,
    `matches(status: FINISHED) { nodes { id } ${page} }`,
    `arenas { nodes { id version } ${page} }`,
    `bowlingGames { nodes { id alley voided finishedAt bowler { name total totalWithHandicap } } ${page} }`,
    'highScores { id }',
    'results { number at type data }',
    `archive { nodes { id playedOn rated rematch rematchOf ratingChanges { black { after } white { after } } } ${page} }`,
    `tournaments { nodes { id } ${page} }`,
    'ladder(variant: BRAZILIAN) { nodes { person { id } rating { value games history { match value tournament round } } } }',
    `people { nodes { ${person} } ${page} }`,
    'bowlerStats(name: "João Silva") { games average strikes splits splitsConverted leaves { standing } }',
    ...(eventsIn(text).some(({ game }) => game === 'race')
      ? ['OVER', 'ABANDONED'].map((status) => `raceList(status: ${status}) { nodes { id } ${page} }`)
      : []),
    ...eventsIn(text)
      .filter(({ game, version }) => game === 'match-analysis' && version === 1)
      .map(({ id }) => `match(id: "${id}") { analysis { ${analysis} } }`),
    ...eventsIn(text)
      .filter(({ version }) => version === 1)
      .filter(({ game }) => game in states)
      .flatMap(({ game, id }) => [
        states[game](id),
        `events(game: ${game.toUpperCase()}, id: "${id}") { version at type data }`,
      ]),
  ];
  const queries = fields.map((field) => `{ ${field.replace(/\s+/g, ' ')} }`);
  return Promise.all(queries.map(async (query) => ({ query, data: await server.call(query) })));
}
