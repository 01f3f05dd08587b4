import { MongoClient } from 'mongodb';
import { exported, imported, served } from '../operating/backups.ts';
import {
  ask,
  bowl,
  change,
  createMatch,
  createPerson,
  grantRole,
  key,
  openLane,
  refusalOf,
} from '../people/calls.ts';
import { startServer, useServer } from '../support/server.ts';
import { until } from '../support/until.ts';
import { kill } from './calls.ts';

const all = (client, more = '') => ask(client, `results(first: 200 ${more}) { number type data }`);
const reaching = (client, count) => until(async () => (await all(client))[count - 1]).then(() => all(client));

describe('the feed', () => {
  const server = useServer();

  test('tells the whole story of a visit and its game, a match and a death, and nothing of an import', async () => {
    const lane = (call) => change(server, `${call} alley: "1") { id }`);
    const { id: visit, players } = await openLane(server, '1', { name: 'Ana' });
    await bowl(server, '1', 'Ana', 4);
    await lane('correctFrame(name: "Ana", frame: 1, balls: [{ pins: 0 }, { pins: 0 }]');
    await lane('correctFrame(name: "Ana", frame: 2, balls: [{ pins: 5 }, { pins: 3 }]');
    await lane('undoRoll(name: "Ana"');
    await change(server, 'roll(alley: "1", name: "Ana", pins: 0) { accepted }');
    await lane('updateBowler(name: "Ana", changes: { name: "Aninha" }');
    await lane('transferLane(to: "2"');
    await change(server, `voidGame(id: "${players[0].id}") { id }`);
    await change(server, 'importPdn(pdn: "1. 11-15 23-19 1-0") { matches { id } }');
    const match = await createMatch(server, { name: 'Bia' });
    await change(server, `resign(match: "${match}", side: BLACK) { id }`);
    await kill(server, 'pit', 'Cai', 'Dan');

    const game = (name, total) => ({ game: players[0].id, alley: '1', name, total });
    const results = await reaching(server, 10);
    expect(results.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(results.map(({ type, data }) => [type, data])).toEqual([
      ['VisitStarted', { visit, lanes: ['1'], inPlay: true }],
      ['BowlingGameFinished', game('Ana', 80)],
      ['BowlingGameAmended', game('Ana', 72)],
      ['BowlingGameWithdrawn', game('Ana', 72)],
      ['BowlingGameFinished', game('Ana', 68)],
      ['BowlingGameAmended', game('Aninha', 68)],
      ['VisitMoved', { visit, lanes: ['2'], from: ['1'], inPlay: true }],
      ['BowlingGameWithdrawn', game('Aninha', 68)],
      [
        'MatchEnded',
        { match, variant: 'HOUSE', result: 'WHITE_WON', ending: 'RESIGNATION', black: 'Bia', white: null },
      ],
      ['CharacterDied', { arena: 'pit', name: 'Dan', by: 'Cai' }],
    ]);
  });

  test('is owed nothing that it has by an import, so a new result waits behind none', async () => {
    const client = await MongoClient.connect(await imported(await exported(server.databaseUrl)));
    const owed = await client.db().collection('tasks').countDocuments({ type: 'results.announce' });
    await client.close();
    expect([(await all(server)).length, owed]).toEqual([10, 0]);
  });

  test('is the same after a restore and goes on from there, and refuses a cursor that the restore took back', async () => {
    const [before, backup] = [await all(server), await exported(server.databaseUrl)];
    await kill(server, 'pit', 'Gil', 'Hal');
    await reaching(server, 11);
    const [kept, lost] = (await ask(server, 'results(after: 9) { id }')).map(({ id }) => id);
    const pit = (more) => `events(game: RPG, id: "pit" ${more}) { version cursor }`;
    const events = await ask(server, pit(''));

    await served(await imported(backup), async (restored) => {
      async function expectStale(field, head) {
        const refusal = { code: 'STALE', details: { head } };
        expect(await restored.refusal(`{ ${field} }`)).toMatchObject(refusal);
        await expect(restored.follow(`subscription { ${field} }`).next()).rejects.toMatchObject(refusal);
      }
      await expectStale('results(after: 11) { id }', 10);
      await expectStale(`results(afterId: "${lost}") { id }`, 10);
      await expectStale(pit('after: 6'), 3);

      await kill(restored, 'pit', 'Eva', 'Fia');
      const after = await reaching(restored, 11);
      expect([after.slice(0, 10), after.slice(10).map(({ data }) => data.name)]).toEqual([before, ['Fia']]);
      await expectStale(`results(afterId: "${lost}") { id }`, 11);
      await expectStale(pit(`resume: "${events[5].cursor}"`), 6);

      const first = async (field) =>
        Object.values(await restored.follow(`subscription { ${field} }`).next())[0];
      const [next] = await ask(restored, `results(afterId: "${kept}") { id number }`);
      expect([next.number, next.id === lost]).toEqual([11, false]);
      expect(await first(`results(afterId: "${kept}") { id number }`)).toEqual(next);
      const resumed = pit(`resume: "${events[2].cursor}"`);
      expect([(await ask(restored, resumed))[0].version, (await first(resumed)).version]).toEqual([4, 4]);
      expect((await restored.refusal('{ results(afterId: "43") { id } }')).code).toBe('BAD_USER_INPUT');
    });
  });

  test('has each of a crowd of results once, from two nodes and past the stop of either', async () => {
    const other = await startServer(server.settings);
    const names = Array.from({ length: 150 }, (_, index) => `N${index}`);
    const screen = other.follow('subscription { results(after: 11) { number data } }');
    const killed = (name, index) => kill(index % 2 ? server : other, name, 'Cai', name);
    // A call has five seconds, which a slow machine would spend on all 150 at once.
    for (let first = 0; first < 150; first += 30)
      await Promise.all(names.slice(first, first + 30).map(killed));
    await server.stop();
    await kill(other, 'last', 'Cai', 'Last');
    await screen.until(({ results }) => results.number === 162);
    await other.stop();
    await server.start();
    expect(screen.seen.map(({ results }) => results.number)).toEqual(
      [...names, ''].map((_, index) => 12 + index),
    );
    expect(screen.seen.map(({ results }) => results.data.name).sort()).toEqual([...names, 'Last'].sort());
    expect(await all(server, 'after: 162')).toEqual([]);
  });
});

describe('with private history', () => {
  const server = useServer({ PLACAR_API_KEY: key });
  const operator = server.as(key);

  test('an erasure takes names out of the feed and leaves no gap, and a namesake stays', async () => {
    const [zed, namesake] = [await createPerson(operator, 'Zed'), await createPerson(operator, 'Zed')];
    const { players } = await openLane(operator, '1', { name: 'Zeddy' });
    await bowl(operator, '1', 'Zeddy', 1);
    await change(operator, `giveGame(id: "${players[0].id}", person: "${zed}") { id }`);
    const match = await createMatch(operator, { person: zed }, { person: namesake });
    await change(operator, `resign(match: "${match}", side: BLACK) { id }`);
    await kill(operator, 'pit', 'Yan', 'Xan');
    await reaching(operator, 4);
    const reader = server.as((await grantRole(operator, 'READER')).token);
    const screen = reader.follow('subscription { results(after: 3) { number } }');
    await screen.next();

    for (const call of [`erasePerson(id: "${zed}")`, 'eraseName(name: "yan")']) {
      const { id } = await change(operator, `${call} { id }`);
      await until(async () => (await ask(operator, `erasure(id: "${id}") { finished }`)).finished);
      await kill(operator, 'pit', `Win${id}`, `Lose${id}`);
    }
    const anon = expect.stringMatching(/^Anon /);
    expect(await reaching(reader, 6)).toMatchObject([
      { number: 1 },
      { number: 2, data: { name: anon } },
      { number: 3, data: { black: anon, white: 'Zed' } },
      { number: 4, data: { by: anon, name: 'Xan' } },
      { number: 5 },
      { number: 6 },
    ]);
    expect([await screen.next(), await screen.next()].map(({ results }) => results.number)).toEqual([5, 6]);
    expect(await ask(reader, 'results(after: 2, first: 2) { number }')).toEqual([
      { number: 3 },
      { number: 4 },
    ]);
    expect(await refusalOf(server, 'results { number }', 'query')).toBe('UNAUTHENTICATED missing');
  });
});
