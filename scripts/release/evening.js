// What a release plays for its fixture. It stops in the middle of everything.
import { setTimeout as sleep } from 'node:timers/promises';

const tenYears = 'expiresInSeconds: 315360000';

const board =
  'id alley version gameNumber players { id name seriesTotalWithHandicap previousGames frames { marks score } }';
const league = `version teams { name bowlers } standings { team { name } won lost pinsWithHandicap }
  bowlers { name person games pins handicap }
  weeks { schedule meetings { lanes seating sides { won games { handicap scores { bowler kind pins } } } } }`;
const tournament = `version finished entrants { name person rating } standings { place points tieBreaks }
  rounds { boards { white { number } black { number } result matchId } }`;
const questions = [
  `scoreboards { nodes { ${board} } }`,
  'bowlingGames { nodes { id alley voided finishedAt bowler { name total previousGames } } }',
  'highScores { id }',
  'bowlerStats(name: "bia") { games average strikes splits leaves { standing times } }',
  'arenas { nodes { id version characters { id key name guilds { name } } } }',
  'matches(status: FINISHED) { nodes { id version result ending pdn } }',
  'events(game: BOWLING, id: "1", first: 200) { version at type data }',
  `league(id: "tuesday") { ${league} }`,
  `tournament(id: "cup") { ${tournament} }`,
  'ladder(variant: ENGLISH) { nodes { person { name } rating { value games history { match value } } } }',
  'people { nodes { id name note formerIds bowlingGames { nodes { id } } matches { nodes { id } } } }',
];

/** `call` sends a document with the key, or with the secret that follows it. */
export async function playEvening(call) {
  const change = async (field, secret) => (await call(`mutation { it: ${field} }`, secret)).it;
  const read = async (field) => (await call(`{ it: ${field} }`)).it;
  const until = async (field, holds) => {
    while (!holds(await read(field))) await sleep(100);
    return read(field);
  };
  const grant = async (scope, secret) =>
    (await change(`grant(${scope}, ${tenYears}) { token }`, secret)).token;
  const match = async (setUp) => (await change(`createMatch(variant: ENGLISH, ${setUp}) { id }`)).id;
  const move = (id, side, from, to) =>
    change(`move(match: "${id}", side: ${side}, from: "${from}", to: "${to}") { match { id } }`);
  const open = (id) => move(id, 'BLACK', 11, 15);
  const resign = (id) => change(`resign(match: "${id}", side: WHITE) { id }`);
  const recorded = async (query) => ({ query, data: await call(query) });

  /** Long enough for a snapshot, with a series, a transfer and a voided game. */
  async function openPlay() {
    const party = await change(
      'openLane(alley: "1", players: [{ name: "João", team: "Azul", handicap: 20 }, { name: "Bia" }]) { id }',
    );
    for (let game = 0; game < 2; game++) {
      for (let frame = 0; frame < 10; frame++)
        for (const name of ['João', 'Bia'])
          for (const ball of ['standing: [7, 10]', `pins: ${game}`])
            await change(`roll(alley: "1", name: "${name}", ${ball}) { accepted }`);
      await change('nextGame(alley: "1") { id }');
    }
    const [worst] = (await read('bowlingGames { nodes { id } }')).nodes;
    await change(`voidGame(id: "${worst.id}") { id }`);
    for (let ball = 0; ball < 12; ball++)
      await change('roll(alley: "1", name: "Bia", pins: 10) { accepted }');
    await change('transferLane(alley: "1", to: "2") { id }');
    await change('createCharacter(key: "ana", name: "Ana") { id }');
    await change('joinGuild(character: "ana", guild: "Corujas") { id }');
    await resign(await match('black: { name: "Inês" }'));
    return party.id;
  }

  /** Two of them are merged, and one is erased. */
  async function people() {
    const ids = [];
    for (const name of ['Rita Lima', 'Davi Reis', 'Eva Melo', 'Eva M.', 'Zeca Prado'])
      ids.push((await change(`createPerson(name: "${name}") { id }`)).id);
    await change(`mergePeople(keep: "${ids[2]}", drop: "${ids[3]}") { id }`);
    await resign(await match(`black: { person: "${ids[4]}" }`));
    const { id } = await change(`erasePerson(id: "${ids[4]}") { id }`);
    await until(`erasure(id: "${id}") { finished }`, ({ finished }) => finished);
    return ids;
  }

  /** Week 1 is typed in, and week 2 is in its second game. */
  async function leagueNight([rita, davi]) {
    await change(`createLeague(id: "tuesday", name: "Tuesday doubles", weeks: 3, lanes: ["11", "12"],
      rules: { teamSize: 2, games: 2, handicap: { base: 220, percent: 90 }, points: { bowlerGame: 1 } },
      teams: [
        { name: "Owls", bowlers: [{ name: "Rita", person: "${rita}", enteringAverage: 171 }, { name: "Gil" }] }
        { name: "Bats", bowlers: [{ name: "Davi", person: "${davi}", enteringAverage: 150 }, { name: "Lia" }] }
      ]) { id }`);
    for (const [team, first, second] of [
      [1, 'Rita', 'Gil'],
      [2, 'Davi', 'Lia'],
    ]) {
      const game = (pins) =>
        `[{ bowler: "${first}", pins: ${pins} }, { bowler: "${second}", pins: ${pins - 9 * team} }]`;
      await change(
        `recordScores(league: "tuesday", week: 1, team: ${team}, games: [${game(160)}, ${game(175)}]) { id }`,
      );
    }
    await change('startWeek(league: "tuesday", week: 2) { id }');
    for (let balls = 0; balls < 90;)
      for (const [alley, pins] of [
        [11, 4],
        [12, 1 + (balls % 4)],
      ])
        if ((await change(`pinfall(alley: "${alley}", pins: ${pins}) { accepted }`)).accepted) balls += 1;
  }

  /** Round 1 is over. Of round 2, one board has a result and the other is in play. */
  async function tournamentRound([rita, davi, eva]) {
    await change(`createTournament(id: "cup", name: "Autumn Cup", system: SWISS, variant: ENGLISH, rounds: 3, rated: true,
      entrants: [{ person: "${rita}" }, { person: "${davi}" }, { person: "${eva}" }, { name: "Ivo", rating: 1400 }]) { id }`);
    const boards = 'tournament(id: "cup") { round { boards { matchId result } } }';
    for (const finished of [2, 1]) {
      await change('pairRound(tournament: "cup") { id }');
      await change('startRound(tournament: "cup") { id }');
      const { round } = await until(boards, ({ round }) => round.boards.every(({ matchId }) => matchId));
      for (const [index, { matchId }] of round.boards.entries()) {
        await until(`match(id: "${matchId}") { id }`, Boolean);
        await open(matchId);
        await move(matchId, 'WHITE', 23, 19);
        if (index < finished) await resign(matchId);
      }
      await until(boards, ({ round }) => round.boards.filter(({ result }) => result).length === finished);
    }
  }

  const party = await openPlay();
  const ids = await people();
  await leagueNight(ids);
  await tournamentRound(ids);
  const challenge = await change(`challenge(person: "${ids[0]}", variant: ENGLISH, rated: true) { id }`);
  await resign((await change(`acceptChallenge(id: "${challenge.id}", person: "${ids[1]}") { id }`)).id);
  const pdn = JSON.stringify(
    '[Event "Open"]\n[Black "Otto"]\n[White "Nina"]\n[GameType "21"]\n\n1. 11-15 23-19 1-0',
  );
  await change(`importPdn(pdn: ${pdn}) { __typename }`);

  const made = [
    'roll(alley: "2", name: "João", pins: 3, requestId: "a roll") { scoreboard { version } }',
    'roll(alley: "3", name: "Cid", pins: 3, requestId: "task checkers:1/flag 1 ") { scoreboard { version } }',
    'pinfall(alley: "12", pins: 0, requestId: "a sensor") { accepted bowler { name } }',
    'createMatch(variant: RUSSIAN, requestId: "a match") { id version }',
    'createCharacter(key: "gone", name: "Gone", requestId: "a character") { id name }',
  ];
  for (const field of made) await change(field);
  await change('removeFromArena(id: "gone") { id }');
  // Tasks take the last results to the league, the ladder and the feed.
  await sleep(3000);
  const repeats = await Promise.all(made.map((field) => recorded(`mutation { ${field} }`)));
  const answers = await Promise.all(questions.map((field) => recorded(`{ ${field.replace(/\s+/g, ' ')} }`)));
  const results = await read('results { number at type data }');

  const matches = {
    slow: await match('clock: { initialSeconds: 600 }'),
    quick: await match('clock: { initialSeconds: 3 }'),
    computer: await match('white: { bot: 8 }'),
  };
  const desk = (await change(`grantRole(role: DESK, ${tenYears}) { token }`)).token;
  const revoked = await change(`grant(game: BOWLING, id: "3", ${tenYears}) { id token }`);
  await change(`revoke(grant: "${revoked.id}")`);
  const tokens = {
    desk,
    revoked: revoked.token,
    lane: await grant('game: BOWLING, id: "3"', desk),
    party: await grant(`game: BOWLING, id: "${party}", seat: "João"`),
    side: await grant(`game: CHECKERS, id: "${matches.slow}", seat: "WHITE"`),
    character: await grant('game: RPG, id: "main", seat: "ana"'),
    captain: await grant('game: LEAGUE, id: "tuesday", seat: "Owls"'),
    person: (await change(`grantPerson(person: "${ids[0]}", ${tenYears}) { token }`)).token,
  };
  // The server stops with two clocks running, and with the computer in the middle of its search.
  for (const id of Object.values(matches)) await open(id);
  return { tokens, matches, repeats, answers, results, pdn: JSON.parse(pdn) };
}
