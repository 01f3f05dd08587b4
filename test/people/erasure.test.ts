import { connect } from '../../src/database/connect.ts';
import { JournalEraser } from '../../src/database/erasure/journal-eraser.ts';
import { neutralName } from '../../src/database/erasure/target.ts';
import { PrismaJournal } from '../../src/database/journal/prisma-journal.ts';
import { laneKind } from '../../src/games/bowling/lane/kind.ts';
import { createLog } from '../../src/server/log.ts';
import { openTournament, playMoves } from '../club/calls.ts';
import { bowlGame, mutate, openLeague } from '../league/calls.ts';
import { exported, imported, kinds, served } from '../operating/backups.ts';
import { Client } from '../support/client.ts';
import { withDatabase } from '../support/database.ts';
import { changeEvent, documentsIn, exportOf, plantEvent } from '../support/journal.ts';
import { servePlacar, stopEveryPlacar } from '../support/process.ts';
import { useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import {
  ask,
  bowl,
  change,
  collectionsWith,
  createMatch,
  createPerson,
  ended,
  erased,
  grantGame,
  grantPerson,
  grantRole,
  key,
  openLane,
  refusalOf,
  ticking,
} from './calls.ts';

afterAll(stopEveryPlacar);

const settings = { PLACAR_API_KEY: key };
const neutral = expect.stringMatching(/^Anon [\dA-F]{8}$/);

/** The rows must be what a replay of the rewritten journal gives. */
async function expectRowsOfJournal(url) {
  const copy = await imported(await exported(url));
  const rows = async (database, table) =>
    (await documentsIn(database, table)).map((row) => ({ ...row, game: row.game && JSON.parse(row.game) }));
  for (const table of ['bowlingGames', 'matches', 'lanes', 'people'])
    expect(await rows(url, table)).toEqual(await rows(copy, table));
}

const everything = `{
  scoreboards { nodes { players { name member team total } teams { name } } }
  bowlingGames(first: 200) { nodes { voided bowler { name member team total } } }
  highScores { bowler { name total } }
  matches { nodes { black { name } white { name } tags { name value } pdn result } }
  arena { characters { name key health guilds { name } } things { name } guilds { name } }
  lane: events(game: BOWLING, id: "1", first: 200) { data }
  fight: events(game: RPG, id: "main") { data }
  grants { nodes { label seat } }
}`;

describe('a name that was used in all three games', () => {
  const bystander = useServer(settings);
  const url = bystander.databaseUrl;
  const pattern = /zuleika/i;

  test('is in no collection and no answer after an erasure whose node was killed halfway', async () => {
    // Only the node that will be killed may take the erasure up.
    await bystander.stop();
    const doomed = await servePlacar(['--database-url', url, '--api-key', key, '--rate-limit', '0']);
    const desk = new Client(() => doomed.url, key);
    await openLane(
      desk,
      '2',
      { name: 'Zuleika', team: 'ZULEIKA' },
      { name: 'Z', member: 'zuleika' },
      { name: 'Bia' },
    );
    await change(desk, 'transferLane(alley: "2", to: "1") { id }');
    for (let game = 0; game < 4; game++) {
      await bowl(desk, '1', 'Zuleika', game);
      await bowl(desk, '1', 'Z', 4);
      if (game < 3) await change(desk, 'nextGame(alley: "1") { id }');
    }
    await change(desk, `voidGame(id: "${(await ask(desk, 'highScores { id }'))[0].id}") { id }`);
    await change(desk, 'createCharacter(name: "Zuleika", key: "zuleika") { id }');
    await change(desk, 'createCharacter(name: "Bia", key: "bia") { id }');
    await change(desk, 'createThing(name: "zuleika", key: "Zuleika", health: 5) { id }');
    await change(
      desk,
      'attack(attacker: "bia", target: "zuleika", damage: 7, requestId: "hit") { __typename }',
    );
    await change(desk, 'joinGuild(character: "bia", guild: "Zuleika") { id }');
    await change(desk, 'importPdn(pdn: "[White \\"Zuleika\\"] 1. 11-15 23-19 1-0") { skipped }');
    const tags = 'tags: [{ name: "Event", value: "For zuleika, 9" }]';
    await Promise.all(
      Array.from({ length: 45 }, () => createMatch(desk, { name: 'Zuleika' }, { name: 'Bia' }, tags)),
    );
    await grantGame(desk, 'BOWLING', '1', 'seat: "Zuleika", label: "Phone of Zuleika"');
    const before = await desk.call(everything);
    const { found, mentions } = await ask(
      desk,
      'erasurePreview(name: "zuleika") { found { what count } mentions { id what text count } }',
    );
    expect(mentions).toMatchObject([{ what: 'tag', text: 'For zuleika, 9', count: 45 }]);
    expect(Object.fromEntries(found.map(({ what, count }) => [what, count]))).toEqual({
      bowler: 5,
      team: 1,
      player: 46,
      character: 1,
      thing: 1,
      guild: 1,
      link: 1,
    });
    await until(async () => (await collectionsWith(url, pattern)).includes('snapshots'));

    const erase = `eraseName(name: "Zuleika", also: ["${mentions[0].id}"], requestId: "erase") { id finished }`;
    const { id } = await change(desk, erase);
    await withDatabase(url, (db) =>
      until(() => db.collection('events').findOne({ type: 'NamesErased' }, { hint: '_id_' })),
    );
    await doomed.kill();
    expect(await collectionsWith(url, pattern)).toEqual(expect.arrayContaining(['events', 'matches']));

    const operator = (await bystander.start()).as(key);
    const screen = operator.follow('subscription { arena { characters { name } } }');
    expect(await screen.next()).toMatchObject({
      arena: { characters: [{ name: 'Zuleika' }, { name: 'Bia' }] },
    });
    expect(await ended(operator, id)).toEqual({ finished: true, unreadable: [] });
    expect(await screen.next()).toMatchObject({
      arena: { characters: [{ name: neutral }, { name: 'Bia' }] },
    });
    expect(await change(operator, erase)).toEqual({
      id,
      finished: true,
    });

    const after = await operator.call(everything);
    expect(JSON.stringify(after) + (await operator.rest('GET', '/bowling/games.csv')).body).not.toMatch(
      pattern,
    );
    const nameless = ({ lane, fight, ...rest }) =>
      JSON.stringify(rest).replace(/zuleika|anon[ -][\da-f]{8}(-\d+)?/gi, '?');
    expect(nameless(after)).toBe(nameless(before));
    expect(await ask(operator, 'bowlerStats(name: "Zuleika") { games }')).toBeNull();
    await bystander.restart();
    expect(await collectionsWith(url, pattern)).toEqual([]);
    expect(await collectionsWith(url, new RegExp(mentions[0].id))).toEqual([]);
    // A call's hash would confirm a guess at its name. Only those of the bowler who takes 4 pins had none.
    const hashed = (await documentsIn(url, 'events')).filter(({ fingerprint }) => fingerprint);
    expect(new Set(hashed.map(({ data }) => JSON.parse(data).ball?.pins))).toEqual(new Set([4]));
    await expectRowsOfJournal(url);
  });
});

describe('on two nodes', () => {
  const quiet = createLog('silent');
  const server = useServer(settings, quiet);
  const other = useServer({ ...settings, DATABASE_URL: server.databaseUrl }, quiet);
  const [operator, far] = [server.as(key), other.as(key)];
  const url = server.databaseUrl;
  const namesOn = async (alley) =>
    (await ask(far, `scoreboard(alley: "${alley}") { players { name } }`)).players.map(({ name }) => name);

  test('screens on both nodes follow a rename and an erasure of someone in the lobby, and a new screen agrees', async () => {
    const id = await createPerson(operator, 'Lobbyist');
    await change(operator, `challenge(variant: ENGLISH, person: "${id}") { id }`);
    const lobby = 'subscription { lobby { challenges { by { name } } } }';
    const screens = [operator, far].map((node) => node.follow(lobby));
    const names = async (screen) => (await screen.next()).lobby.challenges.map(({ by }) => by.name);
    const expectShown = async (...shown) => {
      expect(await names(far.follow(lobby))).toEqual(shown);
      expect(await Promise.all(screens.map(names))).toEqual([shown, shown]);
    };
    await expectShown('Lobbyist');
    // No screen shows the note, so none is sent anything.
    await change(operator, `updatePerson(id: "${id}", note: "unseen") { id }`);
    await change(operator, `updatePerson(id: "${id}", name: "Renamed") { id }`);
    await expectShown('Renamed');
    await change(operator, `updatePerson(id: "${id}", name: "Unprompted") { id }`);
    expect(await Promise.all(screens.map(names))).toEqual([['Unprompted'], ['Unprompted']]);
    await erased(operator, `erasePerson(id: "${id}")`);
    await expectShown();
  });

  test("a tournament's screen follows the matches that it selects, through a move and an erasure", async () => {
    const open = await openTournament(operator, { rounds: 1, entrants: [{ name: 'Tito' }, { name: 'Uma' }] });
    const [match] = await open.start();
    const screen = far.follow(
      `subscription { tournament(id: "${open.id}") { round { boards { match { ply pdn } } } } }`,
    );
    const shown = ({ tournament }) => tournament.round.boards[0].match;
    expect(shown(await screen.next())).toEqual({ ply: 0, pdn: expect.stringContaining('Tito') });
    await playMoves(operator, match, 1);
    expect(shown(await screen.next()).ply).toBe(1);
    await erased(operator, 'eraseName(name: "Tito")');
    await screen.until((data) => !shown(data).pdn.includes('Tito'));
  });

  test("a person's names go from every game that is theirs, their links end, and a namesake and a guest stay", async () => {
    const [gone, twin, namesake] = await Promise.all(
      [['Olívia Prado', 'aged 9'], ['Segunda'], ['Olívia Prado']].map((each) =>
        createPerson(operator, ...each),
      ),
    );
    await change(operator, `updatePerson(id: "${gone}", name: "Olívia Ramos") { id }`);
    await openLane(
      operator,
      'p1',
      { name: 'Livinha' },
      { name: 'Segunda', person: twin },
      { name: 'Olívia Prado', person: namesake },
    );
    await bowl(operator, 'p1', 'Livinha', 2);
    await change(operator, 'transferLane(alley: "p1", to: "p2") { id }');
    await change(
      operator,
      `updateBowler(alley: "p2", name: "Livinha", changes: { name: "Olizita", person: "${gone}" }) { id }`,
    );
    await openLane(operator, 'p3', { name: 'Olívia Ramos' });
    const tags = 'tags: [{ name: "Annotator", value: "Olívia Prado" }]';
    const [own, theirs] = [
      await createMatch(operator, { person: gone }, {}, tags),
      await createMatch(operator, { person: namesake }, {}, tags),
    ];
    const given = await createMatch(operator, { name: 'Ramosinha' });
    await change(operator, `giveSide(match: "${given}", side: BLACK, person: "${gone}") { id }`);
    const { token } = await grantPerson(operator, twin);
    await change(operator, `mergePeople(keep: "${gone}", drop: "${twin}") { id }`);
    const phone = other.as(token).follow('subscription { signedIn }');
    await phone.next();

    expect(await erased(operator, `erasePerson(id: "${twin}")`)).toMatchObject({ finished: true });
    await expect(phone.next()).rejects.toMatchObject({ details: { reason: 'revoked' } });
    expect(await collectionsWith(url, /Livinha|Segunda|Olizita|Ramosinha|aged 9/i)).toEqual([]);
    const names = await namesOn('p2');
    expect([names, new Set(names).size, await namesOn('p3')]).toEqual([
      [neutral, neutral, 'Olívia Prado'],
      3,
      ['Olívia Ramos'],
    ]);
    const sideOf = (id) => ask(far, `match(id: "${id}") { black { name } tags { value } }`);
    expect(await sideOf(own)).toEqual({ black: { name: neutral }, tags: [{ value: neutral }] });
    expect(await sideOf(theirs)).toEqual({
      black: { name: 'Olívia Prado' },
      tags: [{ value: 'Olívia Prado' }],
    });
    expect(await ask(far, `person(id: "${gone}") { id }`)).toBeNull();
    expect(await ask(far, 'people(search: "oli") { nodes { id } }')).toEqual({ nodes: [{ id: namesake }] });
    expect(await refusalOf(operator, `createMatch(black: { person: "${gone}" }) { id }`)).toBe(
      'NOT_FOUND no-person',
    );

    await erased(operator, 'eraseName(name: "Olívia Prado")');
    expect([(await namesOn('p2'))[2], (await sideOf(theirs)).tags]).toEqual([
      'Olívia Prado',
      [{ value: 'Olívia Prado' }],
    ]);
    await expectRowsOfJournal(url);
  });

  test("a name goes from a sheet that became a person's under another, and from an erased person's", async () => {
    const [olga, vanda] = [await createPerson(operator, 'Olga'), await createPerson(operator, 'Vanda')];
    const rename = (name, changes) =>
      change(operator, `updateBowler(alley: "q", name: "${name}", changes: { ${changes} }) { id }`);
    await openLane(operator, 'q', { name: 'Pequeno' }, { name: 'Vanda', person: vanda });
    await change(operator, 'roll(alley: "q", name: "Pequeno", pins: 1) { accepted }');
    await rename('Pequeno', `name: "Grosseiro", person: "${olga}"`);
    await rename('Grosseiro', `name: "O", member: "Olguita", person: "${olga}"`);
    await bowl(operator, 'q', 'O', 1);
    await erased(operator, `erasePerson(id: "${vanda}")`);
    await rename((await namesOn('q'))[1], 'name: "Vanda"');
    expect(
      await ask(operator, 'erasurePreview(name: "olguita") { found { what } kept { what count } }'),
    ).toEqual({
      found: [],
      kept: [{ what: 'bowler', count: 1 }],
    });
    for (const name of ['Pequeno', 'Grosseiro', 'Vanda'])
      await erased(operator, `eraseName(name: "${name}")`);
    expect(await collectionsWith(url, /pequeno|grosseiro|vanda/i)).toEqual([]);
    expect(await namesOn('q')).toEqual(['O', neutral]);
  });

  test("a link's seat loses a person's spelling, and a namesake keeps their link, match, note and tag", async () => {
    const ivone = await createPerson(operator, 'Ivone');
    const lima = await createPerson(operator, 'Ivone Lima', 'Ivone from Porto');
    const mother = await createPerson(operator, 'Rita', 'mother of Ivone');
    await openLane(operator, 'r', { name: 'Vonita', person: ivone });
    const seat = await grantGame(operator, 'BOWLING', 'r', `seat: "Vonita", label: "Vonita's phone"`);
    const mistaken = await createMatch(operator, { person: ivone });
    await change(operator, `giveSide(match: "${mistaken}", side: BLACK, person: "${lima}") { id }`);
    const tags = 'tags: [{ name: "Event", value: "Ivone v Ivone Lima" }]';
    const both = await createMatch(operator, { person: ivone }, { person: lima }, tags);
    await openLane(operator, 'r2', { name: 'Vonita', person: mother });
    const others = await grantGame(operator, 'BOWLING', 'r2', 'seat: "Vonita", label: "Vonita\'s tablet"');
    await erased(operator, `erasePerson(id: "${ivone}")`);
    expect((await ask(operator, 'grants { nodes { id seat label } }')).nodes).toEqual(
      expect.arrayContaining([
        { id: seat.id, seat: neutral, label: expect.stringMatching(/^Anon \w+'s phone$/) },
        { id: others.id, seat: 'Vonita', label: "Vonita's tablet" },
      ]),
    );
    expect(
      await far.call(`{
        mistaken: match(id: "${mistaken}") { black { name } }
        both: match(id: "${both}") { tags { value } }
        lima: person(id: "${lima}") { note }
        mother: person(id: "${mother}") { note }
      }`),
    ).toEqual({
      mistaken: { black: { name: 'Ivone' } },
      both: { tags: [{ value: 'Ivone v Ivone Lima' }] },
      lima: { note: 'Ivone from Porto' },
      mother: { note: 'mother of Ivone' },
    });
  });

  test("a name in the address of a screen's page is shown, and goes where it is ticked", async () => {
    await openLane(operator, 's', { name: 'Quiteria' });
    const { id } = await change(operator, 'grantScreen(page: "/bowlers/Quiteria") { id }');
    const also = await ticking(operator, 'name: "Quiteria"', '/bowlers/Quiteria');
    await erased(operator, `eraseName(name: "Quiteria", ${also})`);
    expect((await ask(operator, 'grants { nodes { id page } }')).nodes).toContainEqual({
      id,
      page: expect.stringMatching(/^\/bowlers\/Anon \w+$/),
    });
  });

  test("a guest's own team and guild lose the name, and other texts only where they are ticked", async () => {
    const long = `Caio ${'and friends '.repeat(4)}forever`;
    const league = await openLeague(operator, {
      id: 'sao-caio',
      lanes: ['s1', 's2'],
      name: 'São Caio Friday League',
      rules: { teamSize: 1, games: 1 },
      teams: [
        { name: 'Festa do Caio', bowlers: [{ name: 'Lia' }, { name: 'Caio' }] },
        { name: 'Fans of Caio', bowlers: [{ name: 'Cáio' }] },
      ],
    });
    await league.start(1);
    await bowlGame(operator, league.lanes, { Lia: 10, Cáio: 10 });
    await openLane(operator, 'party', { name: 'Lia', team: long });
    await change(operator, 'clearLane(alley: "party") { cleared }');
    await openLane(
      operator,
      'party',
      { name: 'Caio', team: long },
      { name: 'Lia', team: long.toUpperCase() },
    );
    await change(operator, 'transferLane(alley: "party", to: "moved") { id }');
    await bowl(operator, 'moved', 'Lia', 1);
    const [stranger, namesake] = [
      await createPerson(operator, 'Rui', 'father of Caio'),
      await createPerson(operator, 'Caio Reis'),
    ];
    await operator.call(`mutation {
      a: createCharacter(arena: "keep", key: "a", name: "Caio") { id }
      b: createCharacter(arena: "keep", key: "b", name: "Lia") { id }
      c: joinGuild(arena: "keep", character: "a", guild: "Caio's Crew") { id }
      d: joinGuild(arena: "keep", character: "b", guild: "Caio's Crew") { id }
      e: joinGuild(arena: "keep", character: "b", guild: "Down with Caio") { id }
    }`);

    const preview = await ask(
      operator,
      'erasurePreview(name: "Caio") { own { text } mentions { what text near } namesakes { text } ids { text } }',
    );
    const listed = preview.mentions.map(({ what, text, near }) => `${what}: ${text}${near ? '?' : ''}`);
    expect(listed.sort()).toEqual([
      'bowler: Cáio?',
      'guild: Down with Caio',
      'league bowler: Cáio?',
      'league: São Caio Friday League',
      'note: father of Caio',
      `team: ${long}`,
      'team: Fans of Caio',
    ]);
    expect([preview.own.map(({ text }) => text).sort(), preview.namesakes, preview.ids]).toEqual([
      [long, "Caio's Crew", 'Festa do Caio'],
      [{ text: 'Caio Reis' }],
      [{ text: 'league:sao-caio' }],
    ]);
    const desk = server.as((await grantRole(operator, 'DESK')).token);
    expect(await refusalOf(desk, 'erasurePreview(name: "Caio") { mentions { text } }', 'query')).toMatch(
      /^FORBIDDEN/,
    );
    expect(await refusalOf(operator, 'eraseName(name: "Caio", also: ["Fans of Caio"]) { id }')).toBe(
      'BAD_USER_INPUT',
    );

    const also = await ticking(operator, 'name: "Caio"', 'Cáio', 'father of Caio');
    const { id } = await change(operator, `eraseName(name: "Caio", ${also}) { id }`);
    await ended(operator, id);
    const report = await ask(
      far,
      `erasure(id: "${id}") { finished left { what count } kept { what count } }`,
    );
    expect({ ...report, left: report.left.map(({ what, count }) => `${what} ${count}`).sort() }).toEqual({
      finished: true,
      left: ['guild 1', 'id 1', 'league 1', 'team 2'],
      kept: [{ what: 'person', count: 1 }],
    });
    const shown = await far.call(`{
      league(id: "${league.id}") { name teams { name } bowlers { name } }
      pair: scoreboard(alley: "${league.lanes[0]}") { teams { name } }
      moved: scoreboard(alley: "moved") { teams { name } }
      arena(id: "keep") { guilds { name members { key } } }
      stranger: person(id: "${stranger}") { note }
      namesake: person(id: "${namesake}") { name }
    }`);
    const teams = [{ name: expect.stringMatching(/^Festa do Anon \w{8}$/) }, { name: 'Fans of Caio' }];
    expect(shown).toMatchObject({
      league: { name: 'São Caio Friday League', teams },
      pair: { teams },
      moved: { teams: [{ name: expect.stringMatching(/^Anon \w{8}( and friends){3} and$/) }] },
      arena: {
        guilds: [
          { name: expect.stringMatching(/^Anon \w{8}'s Crew$/), members: [{ key: 'a' }, { key: 'b' }] },
          { name: 'Down with Caio' },
        ],
      },
      stranger: { note: expect.stringMatching(/^father of Anon/) },
      namesake: { name: 'Caio Reis' },
    });
    await mutate(operator, 'addBowler', {
      alley: 'moved',
      bowler: { name: 'Max', team: shown.moved.teams[0].name },
    });
    expect((await operator.rest('GET', '/bowling/games.csv')).body).not.toMatch(/do Caio|Caio and|Cáio/i);
    expect(await collectionsWith(url, /festa do caio|caio's|cáio/i)).toEqual([]);
    const requests = (await documentsIn(url, 'events')).filter(({ stream }) => stream === 'erasure:queue');
    expect(JSON.stringify(requests)).not.toMatch(/caio|also/i);
  });

  test('a lane that is being bowled loses no ball, a repeat is still a repeat, and the computer plays on', async () => {
    await openLane(operator, 'hot', { name: 'Xanthe' }, { name: 'Quirino' });
    const first =
      'roll(alley: "hot", name: "Xanthe", pins: 9, requestId: "first") { scoreboard { players { total } } }';
    await change(operator, first);
    const match = await createMatch(operator, { name: 'Xanthe', bot: 1 }, { bot: 1 });
    const watcher = far.follow('subscription { events(game: BOWLING, id: "hot") { version } }');
    let [done, pairs] = [false, 0];
    const bowling = (async () => {
      for (; !done; pairs++) {
        const name = (await namesOn('hot'))[0];
        const balls = `a: roll(alley: "hot", name: "${name}", pins: 1) { accepted } b: undoRoll(alley: "hot", name: "${name}") { id }`;
        await far.post(`mutation { ${balls} }`);
      }
    })();
    await until(() => pairs > 40);
    await Promise.all(
      ['Xanthe', 'Quirino'].map((name, index) =>
        erased([operator, far][index], `eraseName(name: "${name}")`),
      ),
    );
    done = true;
    await bowling;

    const events = (await documentsIn(url, 'events')).filter(({ stream }) => stream === 'bowling:hot');
    const count = (type) => events.filter((event) => event.type === type).length;
    const { scoreboard } = await change(far, first);
    expect(scoreboard.players[0].total).toBe(8 + count('BallRolled') - count('RollUndone'));
    expect(new Set(await namesOn('hot')).size).toBe(2);
    await watcher.until((data) => data.events.version === events.length);
    expect(watcher.seen.map((data) => data.events.version)).toEqual(events.map(({ version }) => version));
    const marker = (await documentsIn(url, 'events')).find(
      ({ stream, type }) => stream === `checkers:${match}` && type === 'NamesErased',
    );
    await far
      .follow(`subscription { match(id: "${match}") { version } }`)
      .until((data) => data.match.version > marker.version + 1);
    await change(operator, `resign(match: "${match}", side: BLACK) { id }`);
    await Promise.all([server.restart(), other.restart()]);
    expect(await collectionsWith(url, /xanthe|quirino/i)).toEqual([]);
  });

  test('a snapshot that a node saves late does not bring the name back', async () => {
    await openLane(operator, 'late', { name: 'Wanda' });
    await Promise.all(
      Array.from({ length: 70 }, (_, handicap) =>
        change(
          operator,
          `updateBowler(alley: "late", name: "Wanda", changes: { handicap: ${handicap + 1} }) { id }`,
        ),
      ),
    );
    await erased(operator, 'eraseName(name: "Wanda")');
    const database = await connect(url);
    const stale = { stream: 'bowling:late', at: 1, format: laneKind.snapshotFormat, state: '"Wanda"' };
    await new PrismaJournal(database.prisma, database).saveSnapshots([
      { ...stale, version: 71 },
      { ...stale, version: 72, checkpoint: true },
    ]);
    await database.close();
    expect(await collectionsWith(url, /wanda/i)).toEqual([]);
  });

  test('a long stream whose rows do not fit in memory is erased in several replays', async () => {
    await openLane(operator, 'long', { name: 'Yolanda' });
    for (let game = 0; game < 30; game++) {
      await bowl(operator, 'long', 'Yolanda', game % 5);
      await change(operator, 'nextGame(alley: "long") { id }');
    }
    const database = await connect(url);
    const journal = new PrismaJournal(database.prisma, database);
    const eraser = new JournalEraser({
      database,
      journal,
      kinds,
      now: Date.now,
      busy: () => false,
      rowCharacters: 10_000,
    });
    const order = { target: { erasure: 'long', names: ['Yolanda'], people: [] }, sources: [] };
    expect(await eraser.erase(order, new AbortController().signal)).toEqual([]);
    await database.close();
    const closings = (await documentsIn(url, 'events')).filter(
      ({ stream, type }) => stream === 'bowling:long' && type === 'NamesErased',
    );
    expect(closings.length).toBeGreaterThan(2);
    expect(await namesOn('long')).toEqual([neutral]);
    expect(await collectionsWith(url, /yolanda/i)).toEqual([]);
    await expectRowsOfJournal(url);
  });

  test('a stream that cannot be read is named, holds up no other, and is erased once it is mended', async () => {
    for (const alley of ['broken', 'whole']) await openLane(operator, alley, { name: 'Ximena' });
    await plantEvent(url, 'bowling:broken', 2, { type: 'FromTheFuture' });
    expect(await erased(operator, 'eraseName(name: "Ximena")')).toEqual({
      finished: false,
      unreadable: ['bowling:broken'],
    });
    expect(await namesOn('whole')).toEqual([neutral]);
    await changeEvent(url, 'bowling:broken', 2, {
      $set: { type: 'LaneCleared', data: '{"party":"party:x"}' },
    });
    expect(await erased(operator, 'eraseName(name: "Ximena")')).toEqual({ finished: true, unreadable: [] });
    expect(await collectionsWith(url, /ximena/i)).toEqual([]);
  });
});

test('an erasure that 0.1.0 left half done is finished', async () => {
  const lane = (id, name) => ({
    game: 'bowling',
    id,
    version: 1,
    type: 'LaneOpened',
    data: {
      party: `party:${id}`,
      alley: id,
      scoring: 'TRADITIONAL',
      bowlers: [{ bowler: id, profile: { name, team: 'Festa do Caio', counts: true, handicap: 0 } }],
    },
  });
  const events = [
    lane('1', neutralName('salt', undefined, 0)),
    { game: 'bowling', id: '1', version: 2, type: 'NamesErased', data: { erasure: 'salt' } },
    lane('2', 'Caio'),
    {
      game: 'erasure',
      id: 'queue',
      version: 1,
      type: 'ErasureRequested',
      data: { salt: 'salt', name: 'Caio' },
    },
  ];
  await served(await imported(exportOf(events)), async (server) => {
    expect(await ended(server, 1)).toEqual({ finished: true, unreadable: [] });
    expect(await collectionsWith(server.databaseUrl, /caio/i)).toEqual([]);
  });
});
