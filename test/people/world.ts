import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldCase } from '../../src/contract/names.ts';
import { bowlGame, mutate, openLeague } from '../league/calls.ts';
import { openTournament } from '../club/calls.ts';
import { inMinutes, reserve } from '../desk/calls.ts';
import { eventsIn } from '../operating/answers.ts';
import { documentsIn } from '../support/journal.ts';
import { until } from '../support/until.ts';
import { ask, change, createMatch, createPerson, grantGame } from './calls.ts';

// A journal with blanks where its names and texts are, so that a property can fill them in many ways.

const blanks = /Zq(\d+)q/gi;

/**
 * Plays scenes of every game on a server. Each entry says which `scene` stored it. Each blank has its scene and its
 * `role`: a guest's name, a registered person's, that of a team or a guild, or free text.
 */
export async function playWorld(client, url) {
  const [slots, entries, scenes] = [[], new Map(), []];
  const blank = (role) => () => `Zq${slots.push({ role, scene: scenes.length }) - 1}q`;
  const [guest, group, text] = ['guest', 'group', 'text'].map(blank);
  async function scene(results, play, people = []) {
    const had = (await ask(client, 'results { number }')).length;
    await play();
    await until(async () => (await ask(client, 'results { number }')).length === had + results);
    await until(async () => (await documentsIn(url, 'tasks')).every(({ dueAt }) => dueAt > Date.now()));
    for (const { _id, stream, version, type, data, at } of await documentsIn(url, 'events'))
      if (!entries.has(_id)) entries.set(_id, { stream, version, type, data, at: +at, scene: scenes.length });
    scenes.push(people.map(({ person }) => person));
  }
  const strikes = (alley, name) =>
    Promise.all(Array.from({ length: 12 }, () => mutate(client, 'roll', { alley, name, pins: 10 })));

  const people = [];
  while (people.length < 2) {
    const own = { name: blank('person')() };
    await scene(0, async () => (own.person = await createPerson(client, own.name, text())), [own]);
    people.push(own);
  }

  // One party after another has the same lanes.
  for (const first of [{}, {}, ...people])
    await scene(
      5,
      async () => {
        const [team, name, mate] = [group(), first.name ?? guest(), guest()];
        const waiting = await mutate(client, 'addWaiting', { name: group(), bowlers: 2 }, 'id');
        const seating = {
          ...waiting,
          alley: '1',
          players: [{ ...first, name }, { name: mate }].map((each) => ({ ...each, team })),
        };
        const { id } = await mutate(client, 'seatWaiting', seating, 'id');
        for (const place of [id, '1'])
          await grantGame(client, 'BOWLING', place, `seat: "${name}", label: "${text()}"`);
        await strikes('1', mate);
        await change(client, `transferLane(alley: "1", to: "2") { id }`);
        const { players } = await ask(client, 'scoreboard(alley: "2") { players { id } }');
        await change(client, 'clearLane(alley: "2") { cleared }');
        await change(client, `voidGame(id: "${players[1].id}") { id }`);
      },
      first.person ? [first] : [],
    );
  await scene(0, async () => {
    await reserve(client, ['3'], inMinutes(60), { name: group(), note: text() });
    await mutate(client, 'announce', { text: text() });
    await mutate(client, 'setOutOfOrder', { alley: '3', outOfOrder: true, note: text() });
  });
  await scene(
    3,
    async () => {
      const names = [guest(), people[0].name];
      const teams = [{ name: names[0] }, people[0]].map((bowler) => ({ name: group(), bowlers: [bowler] }));
      const rules = { teamSize: 1, games: 1 };
      const league = await openLeague(client, {
        name: text(),
        rules,
        teams,
        substitutes: [{ name: guest() }],
      });
      await league.start(1);
      await bowlGame(client, league.lanes, Object.fromEntries(names.map((name) => [name, 10])));
    },
    [people[0]],
  );
  await scene(
    1,
    async () => {
      const tags = `tags: [{ name: "Site", value: "${text()}" }, { name: "Round", value: "1" }]`;
      const id = await createMatch(client, { name: guest() }, people[1], tags);
      await grantGame(client, 'CHECKERS', id, `seat: "BLACK", label: "${text()}"`);
      await change(client, `resign(match: "${id}", side: BLACK) { id }`);
    },
    [people[1]],
  );
  await scene(0, () => {
    const tags = {
      Event: text(),
      Date: '2026.1.1',
      Round: '1',
      White: guest(),
      Black: guest(),
      Result: '1-0',
    };
    const header = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]`);
    return mutate(client, 'importPdn', { pdn: `${header.join('\n')}\n\n1. 11-15 23-19 1-0` });
  });
  await scene(0, async () => {
    const entrants = [{ name: guest() }, { name: guest() }];
    await (await openTournament(client, { name: text(), rounds: 1, entrants })).start();
  });
  await scene(
    0,
    async () => {
      const terms = { name: text(), rounds: 1, entrants: [{ name: guest() }, people[0]], overTheBoard: true };
      const open = await openTournament(client, terms);
      await open.change('pairRound');
      await open.change('setBoardResult', { round: 1, board: 1, result: 'DRAW' });
      await open.change('enterMoves', { round: 1, board: 1, moves: 'c3-d4' });
    },
    [people[0]],
  );
  await scene(1, async () => {
    for (const key of ['1', 'paper']) await mutate(client, 'createCharacter', { key, name: guest() });
    await mutate(client, 'joinGuild', { character: '1', guild: group() });
    await mutate(client, 'createThing', { name: guest(), health: 1 });
    await grantGame(client, 'RPG', 'main', `seat: "1", label: "${text()}"`);
    await mutate(client, 'attack', { attacker: '1', target: 'paper', damage: 1000 });
  });
  for (const id of ['a', 'b'])
    await scene(1, () =>
      change(client, `wagerPlace(id: "${id}", by: "${guest()}", on: PAPER, remark: "${text()}") { id }`),
    );
  // A guest's table, and one of two people who are rated. Each cheer has a copy of its sitter's name.
  for (const players of [[{}, {}], people])
    await scene(
      3,
      async () => {
        let id;
        for (const { person } of players) {
          const who = person ? `person: "${person}"` : `name: "${guest()}"`;
          ({ id } = await change(client, `relayJoin(${who}) { id }`));
        }
        for (const seat of ['P1', 'P2'])
          await change(client, `relayCheer(id: "${id}", seat: "${seat}", remark: "${text()}") { id }`);
        await change(client, `relayEnd(id: "${id}", seat: "P1", places: [["P1"], ["P2"]]) { id }`);
      },
      players.filter(({ person }) => person),
    );

  return { slots, people, scenes, entries: [...entries.values()] };
}

/** They have every type of event of every kind of stream, and none of the names that a property tries. */
export function fixtureEntries() {
  const folder = join(__dirname, '../fixtures');
  return readdirSync(folder)
    .filter((name) => name.endsWith('.jsonl'))
    .flatMap((name, file) =>
      eventsIn(readFileSync(join(folder, name), 'utf8')).map(({ game, id, version, at, type, data }) => ({
        stream: `${game}:${id}-${file}`,
        version,
        type,
        at: Date.parse(at),
        data: JSON.stringify(data),
      })),
    );
}

/** A seat is stored in lower case, and so is its blank. */
export const filled = (data, values) =>
  data.replace(blanks, (blank, slot) => (blank.startsWith('Z') ? values[slot] : foldCase(values[slot])));
