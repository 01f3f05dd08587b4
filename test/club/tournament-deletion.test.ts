import { mutate, refused } from '../league/calls.ts';
import { exported, imported, served } from '../operating/backups.ts';
import { ask, erased, grantGame, idsIn, key } from '../people/calls.ts';
import { withDatabase } from '../support/database.ts';
import { useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { matchOf, member, openTournament } from './calls.ts';
import { guests } from './hall.ts';

const server = useServer({ PLACAR_API_KEY: key, PLACAR_PRIVATE: 'true' });
const operator = server.as(key);
const holderOf = async (...what) => server.as((await grantGame(operator, 'TOURNAMENT', ...what)).token);
const reasonOf = async (client, field) => (await client.refusal(`{ ${field} }`)).details.reason;
const enteredBy = async ({ id }) => (await operator.rest('GET', `/people/${id}/data`)).body.tournaments;
const settled = (databaseUrl) =>
  until(() =>
    withDatabase(databaseUrl, async (db) => {
      const type = { $in: ['checkers.call-off', 'checkers.matches', 'checkers.result'] };
      return (await db.collection('tasks').countDocuments({ type })) === 0;
    }),
  );

test('an organiser deletes a tournament out of every list, restores it, and starts its aborted board again', async () => {
  const ana = await member(operator, 'Ana');
  const open = await openTournament(operator, { entrants: [{ person: ana.id }, ...guests(3)] });
  const [organiser, which] = [await holderOf(open.id), { tournament: open.id }];
  const [over, inPlay] = await open.start();
  await mutate(operator, 'resign', { match: over, side: 'BLACK' });
  const lists = async () => [
    (await idsIn(operator, 'tournaments')).includes(open.id),
    (await enteredBy(ana)).length,
    (await idsIn(operator, 'deletedItems(game: TOURNAMENT)')).includes(open.id),
    (await matchOf(operator, over, 'pairing { deleted }')).pairing.deleted,
  ];

  expect(await mutate(organiser, 'deleteTournament', which)).toBe(true);
  expect((await matchOf(operator, inPlay, 'ending')).ending).toBe('ABORTED');
  expect([await lists(), await open.read('id')]).toEqual([[false, 0, true, true], null]);
  expect(await mutate(organiser, 'deleteTournament', which)).toBe(false);
  expect(await refused(organiser, 'pairRound', which)).toBe('NOT_FOUND tournament-deleted');
  expect(await ask(organiser, `events(game: TOURNAMENT, id: "${open.id}") { type }`)).toEqual([]);
  const file = await ana.rest('GET', `/checkers/tournaments/${open.id}/standings.csv`);
  expect([file.status, file.body.details.reason]).toEqual([404, 'tournament-deleted']);

  await mutate(organiser, 'restoreTournament', which);
  expect([await lists(), await open.resultOn(1)]).toEqual([[true, 1, false, false], 'WHITE_WON']);
  expect(await refused(organiser, 'restoreTournament', which)).toBe('ALREADY_EXISTS not-deleted');
  const { boards } = (await open.change('startRound', {}, 'round { boards { match { id status } } }')).round;
  expect(boards.map(({ match }) => [[over, inPlay].includes(match.id), match.status])).toEqual([
    [true, 'FINISHED'],
    [false, 'PLAYING'],
  ]);
});

test('an id that is used again passes on no token, request, event, match or entrant', async () => {
  const old = await openTournament(operator, { entrants: [{ name: 'Olavo Antigo' }, { name: 'Rui' }] });
  const which = { tournament: old.id };
  const [oldOrganiser, oldEntrant] = [await holderOf(old.id), await holderOf(old.id, 'seat: "1"')];
  const rename = { ...which, name: 'Renamed', requestId: 'rename' };
  await mutate(oldOrganiser, 'updateTournament', rename);
  const [oldMatch] = await old.start();
  await old.change('deleteTournament', { requestId: 'delete' });

  const nina = await member(operator, 'Nina Nova');
  const open = await openTournament(operator, {
    id: old.id,
    entrants: [{ person: nina.id }, { name: 'Rui' }],
  });
  const [organiser, entrant] = [await holderOf(open.id), await holderOf(open.id, 'seat: "1"')];
  const [match] = await open.start();
  for (const holder of [oldOrganiser, oldEntrant]) {
    expect(await reasonOf(holder, `tournament(id: "${open.id}") { id }`)).toBe('deleted');
    expect(await refused(holder, 'resign', { match, side: 'WHITE' })).toBe('FORBIDDEN place');
  }
  for (const holder of [organiser, entrant]) {
    expect(await reasonOf(holder, `match(id: "${oldMatch}") { id }`)).toBe('place');
    expect(await ask(holder, `playableSides(match: "${match}")`)).toContain('WHITE');
  }
  expect(await refused(oldOrganiser, 'updateTournament', rename)).toBe('NOT_FOUND tournament-deleted');
  await old.change('deleteTournament', { requestId: 'delete' });
  expect(await matchOf(operator, match, 'status pairing { deleted }')).toEqual({
    status: 'PLAYING',
    pairing: { deleted: false },
  });
  expect((await matchOf(operator, oldMatch, 'pairing { deleted }')).pairing.deleted).toBe(true);
  expect(
    (await ask(organiser, `events(game: TOURNAMENT, id: "${open.id}") { type }`)).map(({ type }) => type),
  ).toEqual(['TournamentCreated', 'RoundPaired', 'RoundStarted', 'MatchesMade']);
  expect(await idsIn(operator, 'deletedItems(game: TOURNAMENT)')).not.toContain(open.id);

  await erased(operator, `erasePerson(id: "${nina.id}")`);
  const [first] = await ask(operator, `events(game: TOURNAMENT, id: "${open.id}") { data }`);
  expect(first.data.entrants[0].name).toBe('Olavo Antigo');
  await open.change('takeBackRound', { round: 1 });
  expect(await refused(operator, 'pairRound', which)).toBe('NO_PAIRING too-few');
});

test("a removed entrant's link works again once they are restored, and never for the next to have their number", async () => {
  const [ivo, lia] = [await member(operator, 'Ivo'), await member(operator, 'Lia')];
  const open = await openTournament(operator, { entrants: [{ name: 'Rui' }, { person: ivo.id }] });
  const [link, second] = [await holderOf(open.id, 'seat: "2"'), { entrant: 2 }];
  const read = `tournament(id: "${open.id}") { id }`;
  await open.change('removeEntrant', second);
  expect([await reasonOf(link, read), await reasonOf(ivo, read), await enteredBy(ivo)]).toEqual([
    'deleted',
    'person',
    [],
  ]);
  await open.change('restoreEntrant', second);
  expect([await ask(link, read), (await enteredBy(ivo)).length]).toEqual([{ id: open.id }, 1]);

  await open.change('removeEntrant', second);
  await open.change('addEntrant', { entrant: { person: lia.id } });
  const [match] = await open.start();
  expect(await reasonOf(link, read)).toBe('deleted');
  expect(await refused(link, 'resign', { match, side: 'BLACK' })).toBe('FORBIDDEN place');
  expect(await ask(await holderOf(open.id, 'seat: "2"'), `playableSides(match: "${match}")`)).toEqual([
    'BLACK',
  ]);

  await erased(operator, `erasePerson(id: "${lia.id}")`);
  const [created] = await ask(operator, `events(game: TOURNAMENT, id: "${open.id}") { data }`);
  expect(created.data.entrants[1].name).toBe('Ivo');
});

test("an erasure takes a removed entrant's name from a deleted tournament, and from their own link's label", async () => {
  const open = await openTournament(operator, { entrants: [{ name: 'Rui' }, { name: 'Quirino' }] });
  const { id } = await grantGame(operator, 'TOURNAMENT', open.id, 'seat: "2", label: "For Quirino"');
  await open.change('removeEntrant', { entrant: 2 });
  await open.change('deleteTournament');
  await erased(operator, 'eraseName(name: "Quirino")');
  expect((await ask(operator, `grantRecord(grant: "${id}") { label }`)).label).toMatch(/^For Anon \w+$/);
  expect(await exported(server.databaseUrl)).not.toContain('Quirino');
});

test('a withdrawal that ended a match is taken back with replay, and the table has half-point byes, previews and halves', async () => {
  const open = await openTournament(operator, {
    entrants: guests(3),
    tieBreaks: ['SONNEBORN_BERGER', 'WINS'],
  });
  await open.change('sitOut', { entrant: 3, round: 1, points: 1 });
  await open.start();
  await open.change('withdrawEntrant', { entrant: 2 });
  await settled(server.databaseUrl);
  await open.change('readmitEntrant', { entrant: 2, replay: true });
  await until(async () => (await open.read('round { awaitsStart }')).round.awaitsStart);
  await open.change('setBoardResult', { round: 1, board: 1, result: 'DRAW' });

  const fields = '{ entrant { number } placeBefore place pointsBefore points }';
  const changes = await open.read(`ruled: changesIfRuled(round: 1, board: 1, result: BLACK_WON) ${fields}
    updated: changesIfUpdated(tieBreaks: []) ${fields} withdrawn: changesIfWithdrawn(entrant: 1) ${fields}
    satOut: changesIfSatOut(entrant: 3, round: 1, points: 0) ${fields}`);
  const texts = (all) =>
    all.map(
      (each) =>
        `${each.entrant.number}: ${each.placeBefore}>${each.place} ${each.pointsBefore}>${each.points}`,
    );
  expect(Object.values(changes).map(texts)).toEqual([
    ['2: 1>1 1>2', '3: 3>2 1>1', '1: 1>3 1>0'],
    ['3: 3>1 1>1'],
    [],
    ['3: 3>3 1>0'],
  ]);

  const csv = (query) => operator.rest('GET', `/checkers/tournaments/${open.id}/standings.csv${query}`);
  const rows = async (query) => (await csv(query)).body.split('\r\n').slice(2, -1);
  expect(await rows('')).toEqual(['1,2,Guest 2,,1,1,0,1b1,no', '3,3,Guest 3,,1,0,0,out 1,no']);
  expect(await rows('?win=1&separator=semicolon')).toEqual([
    '1;2;Guest 2;;0,5;0,25;0;1b½;no',
    '3;3;Guest 3;;0,5;0;0;out ½;no',
  ]);
  expect((await csv('?win=3')).status).toBe(400);
});

describe('an export that ends where a crash could have', () => {
  const first = useServer();

  test('aborts the matches that were still being made, keeps a result that was on its way, and leaves a new tournament alone', async () => {
    const [kept, replaced] = [await openTournament(first), await openTournament(first)];
    const [[over, unmade], [stray]] = [await kept.start(), await replaced.start()];
    await mutate(first, 'resign', { match: over, side: 'BLACK' });
    await kept.resultOn(1);
    for (const each of [kept, replaced]) await each.change('deleteTournament');
    await openTournament(first, { id: replaced.id, entrants: [{ name: 'Nina' }, { name: 'Noel' }] });

    const [header, ...lines] = (await exported(first.databaseUrl)).trim().split('\n').slice(0, -1);
    const versions = new Map();
    const events = lines
      .map((line) => JSON.parse(line))
      .filter(({ id, type }) => ![unmade, stray].includes(id) && !/^(MatchesMade|Board|CalledOff)/.test(type))
      .map((event) => {
        const stream = `${event.game} ${event.id}`;
        versions.set(stream, (versions.get(stream) ?? 0) + 1);
        return JSON.stringify({ ...event, version: versions.get(stream) });
      });
    const url = await imported(
      `${[header, ...events, JSON.stringify({ end: true, events: events.length })].join('\n')}\n`,
    );

    await served(url, async (second) => {
      await settled(url);
      expect([
        await idsIn(second, 'deletedItems(game: TOURNAMENT)'),
        await idsIn(second, 'matches(status: PLAYING)'),
      ]).toEqual([[kept.id], []]);
      expect(await matchOf(second, unmade, 'ending')).toEqual({ ending: 'ABORTED' });
      expect(await matchOf(second, stray, 'ending white { name }')).toEqual({
        ending: 'ABORTED',
        white: { name: null },
      });
      const fields = 'rounds { awaitsStart boards { result } }';
      expect(await mutate(second, 'restoreTournament', { tournament: kept.id }, fields)).toEqual({
        rounds: [{ awaitsStart: true, boards: [{ result: 'WHITE_WON' }, { result: null }] }],
      });
      expect(await ask(second, `tournament(id: "${replaced.id}") { ${fields} }`)).toEqual({ rounds: [] });
    });
  });
});
