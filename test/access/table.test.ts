import { buildSchema } from 'graphql';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Secrets } from '../../src/api/access/secrets.ts';
import { moduleOf } from '../../src/library/game/module.ts';
import { modules } from '../../src/modules.ts';
import { openTournament } from '../club/calls.ts';
import { addWaiting, inMinutes, reserve } from '../desk/calls.ts';
import { openLeague } from '../league/calls.ts';
import {
  bowl,
  change,
  createMatch,
  createPerson,
  grantGame,
  grantPerson,
  grantRole,
  key,
  openLane,
} from '../people/calls.ts';
import { raceCalled } from '../people/race.ts';
import { useServer } from '../support/server.ts';

const schema = buildSchema(readFileSync(join(__dirname, '../../schema.graphql'), 'utf8'));
const secrets = new Secrets(key);
const unknown = '00000000-0000-4000-8000-000000000000';

// Who holds what. The tokens of place, seat and watcher are for the lane, league, match, tournament or arena that a row names, and those of
// party and person for the party and for Ana, who bowls on the lane and in the league, plays Black and is entrant 1.
const strangers = ['nobody', 'wrong', 'expired', 'revoked'];
const tokens = [
  'desk',
  'reader',
  'invitation',
  'place',
  'party',
  'seat',
  'watcher',
  'entry',
  'elsewhere',
  'person',
  'otherPerson',
];
const everyone = ['operator', ...tokens, ...strangers];

const desk = ['operator', 'desk'];
const staff = [...desk, 'reader'];
const holders = ['operator', ...tokens];
const place = [...desk, 'place'];
const lane = [...place, 'party'];

/** Who is let in, on a server with a key and public history, on one with only a key, and on a private one. */
const always = (who) => ({ keyed: who, history: who, private: who });
const live = (who) => ({ keyed: everyone, history: everyone, private: who });
const past = (who) => ({ keyed: everyone, history: who, private: who });

const asking = live(holders.filter((each) => each !== 'invitation'));
const readsPlace = [...staff, 'place', 'seat', 'watcher'];
const readsArena = live([...readsPlace, 'entry']);
const readsMatch = live([...readsPlace, 'person']);
const readsLeague = past(readsMatch.private);
const readsLane = live([...readsMatch.private, 'party']);

/**
 * Every field and route, with its arguments. A call that is let in changes nothing that a later row needs: most are then
 * refused by the rules. Where a call uses something up, each holder has their own, whose number stands for `#`.
 */
const table = (ids) => {
  const { match, oldMatch, party, game, challenge, ana, leaver, spare, link, pdnImport } = ids;
  const { waiting, reservation } = ids;
  const onLane = 'alley: "1", ifVersion: 999';
  const black = `match: "${match}", side: BLACK, ifPly: 99`;
  const bowling = (rows) => rows.map((row) => [...row, 'BOWLING']);
  const checkers = (rows) => rows.map((row) => [...row, 'CHECKERS']);
  const inLeague = 'league: "5", week: 9';
  const league = (rows) => rows.map((row) => [...row, 'LEAGUE']);
  const tournament = (rows) => rows.map((row) => [...row, 'TOURNAMENT']);
  const members = [...desk, 'person', 'otherPerson'];
  const rpg = (rows) => rows.map((row) => [...row, 'RPG']);
  return [
    ...bowling([
      ['query server { open }', live(holders)],
      ['query now', asking],
      ['query results { number }', past(staff)],
      ['subscription results { number }', past(staff)],
      ['GET /metrics', always(staff)],
      ['subscription signedIn', always(holders)],
      ['query scoreboard(alley: "1") { id }', readsLane],
      [`query scoreboardById(id: "${party}") { id }`, readsLane],
      ['query clearedFrom(alley: "1")', readsLane],
      ['query transferFrom(alley: "1") { to }', readsLane],
      ['query events(game: BOWLING, id: "1") { type }', readsLane],
      ['subscription scoreboard(alley: "1") { id }', readsLane],
      ['subscription events(game: BOWLING, id: "1") { type }', readsLane],
      ['GET /game/1/score', readsLane],
      ['query scoreboards { nodes { id } }', live(staff)],
      ['subscription lanes { complete }', live(staff)],
      ['query bowlingGames { nodes { id } }', past(staff)],
      ['query bowlerStats(name: "Ana") { games }', past(staff)],
      ['query highScores { id }', past(staff)],
      ['GET /bowling/games.csv', past(staff)],
      [
        'mutation roll(alley: "1", name: "Ana", pins: 1, ifFrame: 9) { accepted }',
        always([...lane, 'seat', 'person']),
      ],
      ['mutation roll(alley: "1", name: "Bia", pins: 1, ifFrame: 9) { accepted }', always(lane)],
      ['POST /game/1/score {"name":"Ana","pins":1,"ifFrame":9}', always([...lane, 'seat', 'person'])],
      ['mutation pinfall(alley: "1", pins: 0) { accepted }', always(lane)],
      ['POST /lanes/1/pinfall {"pins":0}', always(lane)],
      ['mutation openLane(alley: "1", players: [{ name: "Ana" }]) { id }', always(lane)],
      [`mutation addBowler(${onLane}, bowler: { name: "Cai" }) { id }`, always(lane)],
      [`mutation addBowler(${onLane}, bowler: { name: "Cai", member: "Regular" }) { id }`, always(place)],
      [`mutation addBowler(${onLane}, bowler: { name: "Cai", person: "${ana}" }) { id }`, always(desk)],
      [`mutation updateBowler(${onLane}, name: "Ana", changes: { name: "Aninha" }) { id }`, always(lane)],
      [`mutation updateBowler(${onLane}, name: "Ana", changes: { person: null }) { id }`, always(desk)],
      [`mutation updateBowler(${onLane}, name: "Ana", changes: { nameLocked: true }) { id }`, always(desk)],
      [`mutation removeBowler(${onLane}, name: "Ana") { id }`, always(lane)],
      [`mutation skipBowler(${onLane}, name: "Ana") { id }`, always(lane)],
      [`mutation undoRoll(${onLane}, name: "Ana") { id }`, always(lane)],
      [`mutation correctFrame(${onLane}, name: "Ana", frame: 1, balls: [{ pins: 1 }]) { id }`, always(lane)],
      [`mutation reassignBalls(${onLane}, from: "Ana", to: "Bia") { id }`, always(lane)],
      [`mutation nextGame(${onLane}) { id }`, always(lane)],
      [`mutation undoNextGame(${onLane}) { id }`, always(lane)],
      [`mutation restoreBowler(${onLane}, name: "Cai") { id }`, always(lane)],
      [`mutation restoreParty(alley: "1", scoreboard: "${party}") { id }`, always(lane)],
      [`mutation startPractice(${onLane}, minutes: 5) { id }`, always(lane)],
      [`mutation endPractice(${onLane}) { id }`, always(lane)],
      [`mutation clearLane(${onLane}) { cleared }`, always(lane)],
      ['DELETE /game/2#', always(desk)],
      [`mutation transferLane(${onLane}, to: "3") { id }`, always(desk)],
      [`mutation voidGame(id: "${game}") { id }`, always(desk)],
      [`mutation disownGame(id: "${game}") { id }`, always([...desk, 'person'])],
      [`mutation giveGame(id: "${game}") { id }`, always(desk)],
      ['mutation openLane(alley: "1", players: [{ name: "Ana" }], limit: { games: 1 }) { id }', always(desk)],
      ['query laneNotices(alley: "1") { call }', readsLane],
      ['subscription laneNotices(alley: "1") { call }', readsLane],
      ['query waitingList { day }', live(staff)],
      ['subscription waitingList { day }', live(staff)],
      ['mutation callDesk(alley: "1", reason: HELP) { call }', always([...lane, 'seat', 'person'])],
      ['mutation cancelCall(alley: "1") { call }', always([...lane, 'seat', 'person'])],
      ...[
        'query desk { day }',
        'subscription desk { day }',
        'query reservations(day: "2027-01-05") { id }',
        'query leagueNights(day: "2027-01-05") { week }',
        'query venueReport(from: "2027-01-05", to: "2027-01-05") { visits }',
        'GET /bowling/visits.csv',
      ].map((row) => [row, always(staff)]),
      ...[
        `setPlayLimit(${onLane}) { id }`,
        `clearLane(${onLane}, mistaken: true) { cleared }`,
        'setOutOfOrder(alley: "1", outOfOrder: false) { call }',
        'answerCall(alley: "1") { call }',
        'addWaiting(name: "Silva", bowlers: 0) { id }',
        ...['update', 'call', 'restore'].map((verb) => `${verb}Waiting(id: "${waiting}") { id }`),
        `seatWaiting(id: "${waiting}", alley: "1", players: [{ name: "Ana" }]) { id }`,
        `removeWaiting(id: "${waiting}")`,
        'reserve(name: "Silva", lanes: ["1"], from: "2020-01-05T19:00:00Z", minutes: 60) { id }',
        ...['update', 'restore', 'seat'].map((verb) => `${verb}Reservation(id: "${reservation}") { id }`),
        `cancelReservation(id: "${reservation}")`,
        'announce(text: "Hello", seconds: 0)',
        `withdrawMessage(id: "${unknown}")`,
      ].map((call) => [`mutation ${call}`, always(desk)]),
    ]),
    ...league([
      ['query league(id: "5") { id }', readsLeague],
      ['subscription league(id: "5") { id }', readsLeague],
      ['query events(game: LEAGUE, id: "5") { type }', readsLeague],
      ['GET /bowling/leagues/5/standings.csv', readsLeague],
      ['GET /bowling/leagues/5/bowlers.csv', readsLeague],
      ['GET /bowling/leagues/5/scores.csv', readsLeague],
      ['query leagues { nodes { id } }', past(staff)],
      ['query deletedItems(game: LEAGUE) { nodes { id } }', always(staff)],
      [`mutation setLineUp(${inLeague}, team: 1, lineUp: [{}]) { id }`, always([...place, 'seat'])],
      [`mutation setLineUp(${inLeague}, team: 2, lineUp: [{}]) { id }`, always(place)],
      [`mutation recordScores(${inLeague}, team: 1, games: [[{}]]) { id }`, always(place)],
      [`mutation scheduleWeek(${inLeague}, teams: [1, 2]) { id }`, always(place)],
      ['mutation amendScores(league: "5", scores: []) { id }', always(place)],
      ['mutation updateLeague(league: "5", changes: {}) { id }', always(place)],
      ['mutation addLeagueTeam(league: "5", team: { name: "Owls", bowlers: [] }) { id }', always(place)],
      ['mutation renameLeagueTeam(league: "5", team: 1, name: "Owls") { id }', always(place)],
      ['mutation addLeagueBowler(league: "5", bowler: { name: "Ana" }) { id }', always(place)],
      [
        `mutation addLeagueBowler(league: "5", bowler: { name: "Ana", person: "${ana}" }) { id }`,
        always(desk),
      ],
      ['mutation updateLeagueBowler(league: "5", name: "Ana", changes: {}) { id }', always(place)],
      [
        'mutation updateLeagueBowler(league: "5", name: "Ana", changes: { person: null, team: 9 }) { id }',
        always(desk),
      ],
      ['POST /bowling/leagues/5/roster Team,Bowler\nOwls,Ana', always(place)],
      ['POST /bowling/leagues/5/scores Week,Bowler,G1\n1,Ana,100', always(place)],
      ['mutation grant(game: LEAGUE, id: "5", seat: "1") { id }', { ...always(place), open: [] }],
      ['mutation grant(game: TOURNAMENT, id: "6") { id }', { ...always(desk), open: [] }],
      ['POST /bowling/roster Team,Bowler', always(desk)],
      ['DELETE /bowling/leagues/5/import', always(place)],
      ...[
        'removeLeagueTeam(team: 9',
        'restoreLeagueTeam(team: 9',
        'withdrawLeagueTeam(team: 9',
        'removeLeagueBowler(name: "Eva", preview: true',
        'mergeLeagueBowlers(keep: "Ana", drop: "Ana"',
        'restoreLeagueBowler(bowler: 1',
        'undoLeagueImport(ifVersion: 0',
        'declareForfeit(week: 9, team: 1',
        'adjustPoints(week: 9, team: 1, points: 1, reason: "Late"',
        'adjustPoints(week: 9, team: 1, points: 1, reason: "Late", preview: true',
        'clearMeeting(week: 9, team: 1',
        'takeBackWeek(week: 9',
        'setLeagueDates(first: "2027-01-05"',
        'clearLeagueDates(',
        'startNextSeason(id: "5", name: "L"',
      ].map((call) => [`mutation ${call} league: "5") { id }`, always(place)]),
      ['mutation deleteLeague(league: "5")', always(place)],
      ['mutation restoreLeague(league: "5") { id }', always(place)],
      [`mutation startWeek(${inLeague}) { id }`, always(desk)],
      [`mutation seatMeeting(${inLeague}, team: 1) { id }`, always(desk)],
      [
        'mutation createLeague(id: "5", name: "L", rules: { teamSize: 1 }, teams: [], weeks: 1) { id }',
        always(desk),
      ],
    ]),
    ...checkers([
      ['query position(variant: HOUSE) { fen }', asking],
      ['query mayAskComputer', asking],
      ['query position(variant: HOUSE) { bestMove(level: 1) { to } }', always([...members, 'reader'])],
      ['query position(variant: HOUSE) { evaluation(level: 1) { score } }', always([...members, 'reader'])],
      [`query mayAnalyse(match: "${match}")`, readsMatch],
      [`query mayRemoveAnalysis(match: "${match}")`, readsMatch],
      [
        `mutation analyseMatch(match: "${match}") { id }`,
        { ...always(members), private: [...desk, 'person'] },
      ],
      [
        `mutation removeAnalysis(match: "${match}") { id }`,
        {
          ...always([...members, 'place', 'party', 'seat', 'elsewhere']),
          private: [...place, 'seat', 'person'],
        },
      ],
      [`query match(id: "${match}") { id }`, readsMatch],
      [`subscription match(id: "${match}") { id }`, readsMatch],
      [`GET /game/${match}`, readsMatch],
      [`query match(id: "${oldMatch}") { id }`, past(staff)],
      [`query events(game: CHECKERS, id: "${oldMatch}") { type }`, past(staff)],
      ['query matches(status: PLAYING) { nodes { id } }', live(staff)],
      ['query matches { nodes { id } }', past(staff)],
      ['GET /game', live(staff)],
      [
        `mutation move(${black}, from: "c1", to: "d2") { match { id } }`,
        always([...place, 'seat', 'person']),
      ],
      [`mutation offerDraw(${black}) { id }`, always([...place, 'seat', 'person'])],
      [`mutation acceptDraw(${black}) { id }`, always([...place, 'seat', 'person'])],
      [`mutation declineDraw(${black}) { id }`, always([...place, 'seat', 'person'])],
      ...[
        'offerTakeback',
        'acceptTakeback',
        'declineTakeback',
        'withdrawDraw',
        'withdrawTakeback',
        'abortMatch',
        'offerRematch',
        'declineRematch',
      ].map((name) => [`mutation ${name}(${black}) { id }`, always([...place, 'seat', 'person'])]),
      [`query playableSides(match: "${match}")`, readsMatch],
      ['query archive { nodes { id } }', past(staff)],
      ['GET /checkers/games.pdn', past(staff)],
      ['POST /checkers/text 1-0', always(desk)],
      ['query ladder(variant: HOUSE) { nodes { person { id } } }', past([...members, 'reader'])],
      ['query raceLadder { nodes { person { id } } }', past([...members, 'reader'])],
      ['query challenges { id }', live([...members, 'reader'])],
      ['subscription lobby { challenges { id } }', live([...members, 'reader'])],
      [
        `mutation challenge(variant: HOUSE, person: "${ana}", opponent: "${ana}") { id }`,
        always([...desk, 'person']),
      ],
      [`mutation acceptChallenge(id: "${challenge}", person: "${ana}") { id }`, always([...desk, 'person'])],
      [`mutation cancelChallenge(id: "${unknown}")`, always(members)],
      [`mutation cancelChallenge(id: "${challenge}", person: "${ana}")`, always([...desk, 'person'])],
      [`mutation openBoard(match: "${match}", side: BLACK) { id }`, always([...place, 'seat', 'person'])],
      [`mutation openBoard(match: "${match}", side: WHITE) { id }`, always(place)],
      [`mutation resign(${black}) { id }`, always([...place, 'seat', 'person'])],
      [`mutation resign(${black.replace('BLACK', 'WHITE')}) { id }`, always(place)],
      [
        `POST /game/move/${match} {"Turno do jogador":"p","Movimento de":"a1","Movimento para":"h8"}`,
        always([...place, 'seat', 'person']),
      ],
      [`POST /game/draw/${match} {"Turno do jogador":"p"}`, always([...place, 'seat', 'person'])],
      [`mutation adjudicate(match: "${oldMatch}", result: DRAW) { id }`, always(desk)],
      [`mutation giveSide(match: "${match}", side: WHITE) { id }`, always(desk)],
      ['mutation createMatch { id }', always(desk)],
      [`mutation createMatch(black: { person: "${ana}" }) { id }`, always([...desk, 'person'])],
      ['mutation importPdn(pdn: "") { matches { id } }', always(desk)],
      ['mutation removeImportedMatches(matches: [])', always(desk)],
      ['mutation restoreImportedMatches(matches: [])', always(desk)],
      [`mutation undoImport(import: "${pdnImport}") { id }`, always(desk)],
      [`mutation restoreImport(import: "${pdnImport}") { id }`, always(desk)],
      ['query imports { nodes { id } }', always(staff)],
      [`query import(id: "${pdnImport}") { id }`, always(staff)],
      [`query person(id: "${ana}") { opponents { id } }`, past([...staff, 'person'])],
      ['GET /game/newgame', always(desk)],
      ['POST /game/newgame', always(desk)],
    ]),
    ...bowling([
      [`query person(id: "${ana}") { name }`, past([...staff, 'person'])],
      [`query person(id: "${ana}") { bowlerStats { games } }`, past([...staff, 'person'])],
      [`query person(id: "${ana}") { bowlingGames { nodes { id } } }`, past([...staff, 'person'])],
      [`query person(id: "${ana}") { matches { nodes { id } } }`, past([...staff, 'person'])],
      [`query person(id: "${ana}") { tables { nodes { id } } }`, past([...staff, 'person'])],
      [`query person(id: "${ana}") { gameRatings { value } }`, past([...staff, 'person'])],
      [`query person(id: "${ana}") { leagues { id } }`, past([...staff, 'person'])],
      [`GET /people/${ana}/data`, always([...staff, 'person'])],
      ['query people { nodes { id } }', always(staff)],
      ['query peopleLike(name: "Ana") { id }', always(staff)],
      ['query removedPeople { nodes { id } }', always(staff)],
      ...['latest { what }', 'gifts { id }', 'merged { id }'].map((field) => [
        `query person(id: "${ana}") { ${field} }`,
        always(staff),
      ]),
      ['query grants { nodes { id } }', always([...staff, 'place', 'elsewhere'])],
      [`query grants(person: "${ana}") { nodes { id } }`, always(staff)],
      [`query grants(grantedBy: "${link}") { nodes { id } }`, { ...always(staff), open: [] }],
      [`query grantRecord(grant: "${spare}") { id }`, { ...always(staff), open: [] }],
      ['query screenByCode(code: "unknown") { page }', always(everyone)],
      ['query screenEnd(code: "unknown")', always(everyone)],
      ['query erasure(id: "1") { id }', always(staff)],
      ['query inspectGame(game: "none") { hasTable }', always(['operator'])],
      ['subscription inspectedVersion(game: "none", id: "1")', always(['operator'])],
      ['query erasurePreview(name: "Zed") { unreadable }', always(staff)],
      ['query erasurePreview(name: "Zed") { mentions { id } }', always(['operator'])],
      ['mutation createPerson(name: "Cai") { id }', always(desk)],
      [`mutation updatePerson(id: "${ana}") { id }`, always(desk)],
      [`mutation mergePeople(keep: "${ana}", drop: "${ana}") { id }`, always(desk)],
      [`mutation separatePeople(keep: "${ana}", drop: "${ana}") { id }`, always(desk)],
      [`mutation removePerson(id: "${ana}")`, always(desk)],
      [`mutation restorePerson(id: "${ana}") { id }`, always(desk)],
      [`mutation giveGames(name: "Zed", person: "${ana}")`, always(desk)],
      [`mutation takeGamesBack(person: "${ana}", gift: "${unknown}", requestId: "")`, always(desk)],
      [`mutation erasePerson(id: "${leaver}") { id }`, always(['operator'])],
      ['mutation eraseName(name: "") { id }', always(['operator'])],
      // An open server has no tokens to give or take back.
      ['mutation grant(game: BOWLING, id: "1") { id }', { ...always(desk), open: [] }],
      [
        'mutation grantScreen(page: "/lanes/1", game: BOWLING, id: "1") { id }',
        { ...always(place), open: [] },
      ],
      [
        'mutation grantScreen(page: "/lanes/2", game: BOWLING, id: "2") { id }',
        { ...always(desk), open: [] },
      ],
      ['mutation grantScreen(page: "/ladder") { id }', { ...always(desk), open: [] }],
      [`mutation grantPerson(person: "${ana}") { id }`, { ...always(desk), open: [] }],
      ['mutation grantRole(role: READER) { id }', { ...always(['operator']), open: [] }],
      ['mutation register(name: "Cai") { person { id } }', { ...always(['invitation']), open: [] }],
      [`mutation revoke(grant: "${link}")`, { ...always(desk), open: [] }],
      [`mutation revoke(grant: "${spare}")`, { ...always(['operator']), open: [] }],
    ]),
    ...tournament([
      ['query tournament(id: "6") { id }', readsMatch],
      ['subscription tournament(id: "6") { id }', readsMatch],
      ['query events(game: TOURNAMENT, id: "6") { type }', readsMatch],
      ['GET /checkers/tournaments/6/standings.csv', readsMatch],
      ['GET /checkers/tournaments/6/games.pdn', readsMatch],
      ['mutation grant(game: TOURNAMENT, id: "6") { id }', { ...always(place), open: [] }],
      ['query tournaments { nodes { id } }', live([...members, 'reader'])],
      [`query person(id: "${ana}") { tournaments { nodes { id } } }`, past([...staff, 'person'])],
      [`query person(id: "${ana}") { rating(variant: HOUSE) { value } }`, past([...staff, 'person'])],
      ['mutation createTournament(id: "6", name: "T", system: SWISS, variant: HOUSE) { id }', always(desk)],
      [`mutation addEntrant(tournament: "6", entrant: { person: "${ana}" }) { id }`, always(desk)],
      ...[
        'updateTournament(',
        'addEntrant(entrant: {}',
        'updateEntrant(entrant: 2',
        'removeEntrant(entrant: 2',
        'restoreEntrant(entrant: 2',
        'withdrawEntrant(entrant: 2',
        'readmitEntrant(entrant: 2',
        'sitOut(entrant: 2, round: 2',
        'pairRound(round: 9',
        'setBoardResult(round: 1, board: 1, result: DRAW',
        'takeBackRound(round: 1',
        'startRound(',
        'clearBoardResult(round: 1, board: 1',
        'rateRound(round: 1',
      ].map((call) => [`mutation ${call} tournament: "6") { id }`, always(place)]),
      [`mutation updateEntrant(tournament: "6", entrant: 2, person: "${ana}") { id }`, always(desk)],
      ...['enterMoves(moves: "c3-d4"', 'removeMoves('].map((call) => [
        `mutation ${call} tournament: "6", round: 1, board: 1) { id }`,
        always([...place, 'seat', 'person']),
      ]),
      ['mutation deleteTournament(tournament: "6")', always(place)],
      ['mutation restoreTournament(tournament: "6") { id }', always(place)],
    ]),
    ...rpg([
      ['query arena { id }', readsArena],
      ['subscription arena { id }', readsArena],
      ['subscription arenaChanges { version }', readsArena],
      ['query arenas { nodes { id } }', live(staff)],
      ['query arenaRestorable { round }', always([...staff, 'place'])],
      ['query arenaRestorable(id: "other") { round }', always(staff)],
      ['mutation moveCharacter(character: "ana", to: { x: 0, y: 0 }) { id }', always([...place, 'seat'])],
      [
        'mutation attack(attacker: "ana", target: "ana", damage: 1) { __typename }',
        always([...place, 'seat']),
      ],
      ['mutation attack(attacker: "bia", target: "bia", damage: 1) { __typename }', always(place)],
      ['mutation heal(healer: "ana", amount: 1) { __typename }', always([...place, 'seat'])],
      ['mutation joinGuild(character: "ana", guild: "Wolves") { id }', always([...place, 'seat'])],
      ['mutation leaveGuild(character: "ana", guild: "Wolves") { id }', always([...place, 'seat'])],
      ...[
        'inviteToGuild(guild: "Owls", invitee: "bia"',
        'withdrawInvitation(guild: "Owls", invitee: "bia"',
        'declineInvitation(guild: "Wolves"',
        'respawn(',
      ].flatMap((call) => [
        [`mutation ${call} character: "ana") { id }`, always([...place, 'seat'])],
        [`mutation ${call} character: "bia") { id }`, always(place)],
      ]),
      ['mutation setArenaRules(rules: null) { id }', always(desk)],
      ['mutation newArenaRound(ifRound: 9) { id }', always(place)],
      ['mutation grantEntry { id }', { ...always(desk), open: [] }],
      ['mutation enterArena(name: "Cai") { grant { id } }', always([...desk, 'entry'])],
      ['mutation levelUp(character: "ana") { id }', always(place)],
      ['mutation levelDown(character: "ana") { id }', always(place)],
      ['mutation renameInArena(id: "ana", name: "bia") { id }', always([...place, 'seat'])],
      ['mutation renameInArena(id: "bia", name: "ana") { id }', always(place)],
      ['mutation leaveArena(character: "tree#") { id }', always(place)],
      ['mutation takeBackArenaRound(ifRound: 9) { id }', always(place)],
      ['mutation restoreToArena(id: "main:1") { id }', always(place)],
      ['mutation createCharacter(name: "Cai") { id }', always(place)],
      ['mutation createThing(name: "Tree", health: 1) { id }', always(place)],
      ['mutation removeFromArena(id: "tree#") { __typename }', always(place)],
      ['mutation clearArena { __typename }', always(place)],
      ['mutation createThing(name: "Tree", key: "ana", health: 1) { id }', always(place)],
      ['mutation restoreArena { __typename }', always(place)],
    ]),
  ];
};

/** Games to call on, and each holder's secret for each game. */
async function furnish(server) {
  const operator = server.as(key);
  const [ana, bia] = [await createPerson(operator, 'Ana'), await createPerson(operator, 'Bia')];
  const { id: party } = await openLane(operator, '1', { name: 'Ana', person: ana }, { name: 'Bia' });
  const owls = { name: 'Owls', bowlers: [{ name: 'Ana', person: ana }] };
  await openLeague(operator, { id: '5', teams: [owls, { name: 'Bats', bowlers: [] }] });
  await openTournament(operator, { id: '6', entrants: [{ person: ana }, { name: 'Dan' }] });
  await change(operator, 'pairRound(tournament: "6", boards: [{ white: 1, black: 2 }]) { id }');
  const { players } = await openLane(operator, '9', { name: 'Ana', person: ana });
  await bowl(operator, '9', 'Ana', 1);
  await operator.rest('POST', '/game/newgame');
  await Promise.all(
    everyone.flatMap((_, number) => [
      openLane(operator, `2${number}`, { name: 'Eva' }),
      change(operator, `createThing(name: "Tree", key: "tree${number}", health: 1) { id }`),
    ]),
  );
  const match = await createMatch(operator, { person: ana });
  await change(operator, `resign(match: "${await createMatch(operator, {})}", side: BLACK) { id }`);
  const imported = await change(operator, 'importPdn(pdn: "1. 11-15 23-19 1-0") { matches { id } }');
  for (const name of ['ana', 'bia']) {
    await change(operator, `createCharacter(name: "${name}", key: "${name}") { id }`);
    await change(operator, `joinGuild(character: "${name}", guild: "Owls") { id }`);
  }
  const challenge = await change(operator, `challenge(variant: HOUSE, person: "${ana}") { id }`);
  const ids = {
    match,
    oldMatch: imported.matches[0].id,
    pdnImport: (await change(operator, 'importPdn(pdn: "1. 9-14 23-19 1-0") { import }')).import,
    party,
    game: players[0].id,
    challenge: challenge.id,
    waiting: await addWaiting(operator, 'Silva'),
    reservation: await reserve(operator, ['1'], inMinutes(60)),
    ana,
    leaver: await createPerson(operator, 'Gil'),
    spare: unknown,
    link: unknown,
  };
  if (!server.settings.PLACAR_API_KEY) return { ids, secretOf: () => 'ignored' };

  const [spare, revoked] = [await grantRole(operator, 'DESK'), await grantRole(operator, 'DESK')];
  await change(operator, `revoke(grant: "${revoked.id}")`);
  const everywhere = {
    operator: { token: key },
    wrong: { token: 'not-the-key' },
    expired: { token: secrets.tokenOf({ id: unknown, role: 'DESK', expiresAt: 1 }) },
    revoked,
    desk: await grantRole(operator, 'DESK'),
    reader: await grantRole(operator, 'READER'),
    invitation: await grantRole(operator, 'INVITATION'),
    entry: await change(operator, 'grantEntry { token }'),
    party: await grantGame(operator, 'BOWLING', party),
    elsewhere: await grantGame(operator, 'RPG', 'elsewhere'),
    person: await grantPerson(operator, ana),
    otherPerson: await grantPerson(operator, bia),
  };
  const inGame = {};
  for (const [game, id, seat] of [
    ['BOWLING', '1', 'Ana'],
    ['LEAGUE', '5', '1'],
    ['CHECKERS', match, 'BLACK'],
    ['TOURNAMENT', '6', '1'],
    ['RPG', 'main', 'ana'],
  ])
    inGame[game] = {
      place: await grantGame(operator, game, id),
      seat: await grantGame(operator, game, id, `seat: "${seat}"`),
      watcher: await grantGame(operator, game, id, 'readOnly: true'),
    };
  return {
    ids: { ...ids, spare: spare.id, link: (await grantGame(operator, 'BOWLING', '9')).id },
    secretOf: (holder, game) => (inGame[game][holder] ?? everywhere[holder])?.token,
  };
}

const statuses = { 401: 'UNAUTHENTICATED', 403: 'FORBIDDEN', 404: 'NOT_FOUND', 500: 'INTERNAL_SERVER_ERROR' };

/** Makes a row's call, and gives the code of its refusal, if it has one. */
async function attempt(client, socket, row) {
  const [, kind, rest] = /^(\w+) (.*)$/s.exec(row);
  if (kind === kind.toUpperCase())
    return statuses[(await client.rest(kind, ...rest.split(/ (.*)/s, 2))).status];
  const screen = client.follow(`${kind} { ${rest} }`, undefined, socket);
  const code = await screen.next().then(
    () => undefined,
    (error) => error.code,
  );
  screen.stop();
  return code;
}

/** Whatever is not the rules' own refusal is shown as it is. A call for something that is not there may never have met its check. */
const verdict = (code) =>
  code === undefined ||
  (schema.getType('ErrorCode').getValue(code) && !/^(UNA|FORB|RATE|NOT_FOUND)/.test(code))
    ? 'in'
    : code;

describe.each([
  ['open', {}],
  ['keyed', { PLACAR_API_KEY: key, PLACAR_PRIVATE_HISTORY: 'false' }],
  ['history', { PLACAR_API_KEY: key }],
  ['private', { PLACAR_API_KEY: key, PLACAR_PRIVATE: 'true' }],
])('on a server that is %s', (mode, settings) => {
  const server = useServer(settings);
  server.modules = [...modules, moduleOf(raceCalled('race'))];

  test('every holder is let in or refused as the table says', async () => {
    const { ids, secretOf } = await furnish(server);
    const sockets = new Map();
    for (const [row, rights, game] of table(ids)) {
      const allowed = rights[mode] ?? everyone;
      const who = mode === 'open' ? ['operator', 'wrong'] : everyone;
      const outcomes = await Promise.all(
        who.map(async (holder) => {
          const secret = secretOf(holder, game);
          if (!sockets.has(secret)) sockets.set(secret, server.as(secret).socket({ lazy: false }));
          const own = row.replace('#', everyone.indexOf(holder));
          return `${holder}: ${verdict(await attempt(server.as(secret), sockets.get(secret), own))}`;
        }),
      );
      const refusal = (holder) =>
        strangers.includes(holder) && mode !== 'open' ? 'UNAUTHENTICATED' : 'FORBIDDEN';
      const expected = who.map((holder) => `${holder}: ${allowed.includes(holder) ? 'in' : refusal(holder)}`);
      expect([row, ...outcomes]).toEqual([row, ...expected]);
    }
  });

  if (mode === 'private')
    test('the table has a row for every field and route, and HTTP refuses a stranger as a socket does', async () => {
      const rows = table(new Proxy({}, { get: () => unknown }));
      const { paths } = (await server.rest('GET', '/openapi.json')).body;
      const wanted = [
        ...['query', 'mutation', 'subscription'].flatMap((kind) =>
          Object.keys(schema.getRootType(kind).getFields()).map((name) => `^${kind} ${name}\\b`),
        ),
        ...Object.values(schema.getType('Person').getFields()).flatMap(({ name, args }) =>
          args.length > 0 ? [`^query person\\(.* \\{ ${name}\\b`] : [],
        ),
        ...Object.entries(paths).flatMap(([path, { parameters, ...methods }]) =>
          Object.keys(methods).map(
            (method) => `^${method.toUpperCase()} ${path.replace(/\{\w+\}/, '[\\da-f#-]+')}( |$)`,
          ),
        ),
      ];
      expect(wanted.filter((pattern) => !rows.some(([row]) => new RegExp(pattern).test(row)))).toEqual([]);
      for (const [row] of rows.filter(([each]) => /^(query|mutation) (?!screen)/.test(each)))
        expect([row, (await server.refusal(row.replace('#', '').replace(/ (.*)/, ' { $1 }'))).code]).toEqual([
          row,
          'UNAUTHENTICATED',
        ]);
      expect((await server.rest('GET', '/game/1/score')).headers['www-authenticate']).toBe('Bearer');
    });
});
