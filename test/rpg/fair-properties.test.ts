import 'reflect-metadata';
import fc from 'fast-check';
import { execute, parse } from 'graphql';
import { ArenaChange } from '../../src/games/rpg/arena/graphql/change.ts';
import { rules } from '../../src/games/rpg/arena/rules/index.ts';
import { nobodyPays } from '../../src/engine/payer.ts';
import { Meter } from '../../src/server/graphql/limits/meter.ts';
import { ArenaChangesDocument } from '../../src/web/generated/graphql.ts';
import { applied } from '../../src/games/rpg/web/changes.ts';
import { nextStep } from '../../src/games/rpg/web/play/steps.ts';
import { wholeSchema } from '../support/schema.ts';
import { Fight, fightOf } from './fight.ts';

const keys = ['a', 'b', 'c', 'd'];
const key = fc.constantFrom(...keys);
const guild = fc.constantFrom('Owls', 'OWLS', 'Bats');
const amount = fc.oneof(fc.integer({ min: 1, max: 700 }), fc.constant('most'));
const offset = fc.integer({ min: -900, max: 900 }).map((each) => each / 100);
const command = (weight, type, fields = {}) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), ...fields }),
});

const limits = fc.record({
  mostDamage: fc.integer({ min: 200, max: 600 }),
  mostHealing: fc.integer({ min: 1, max: 200 }),
  cooldownMs: fc.integer({ min: 1, max: 1500 }),
  speed: fc.integer({ min: 5, max: 80 }).map((each) => each / 10),
  radius: fc.integer({ min: 3, max: 15 }),
  respawnSeconds: fc.constantFrom(undefined, 0, 0, 1),
});

/** All that a character's token may send. */
const ofPlayers = [
  command(30, 'attack', { attacker: key, target: key, damage: amount }),
  command(10, 'heal', { healer: key, target: fc.option(key), amount: fc.integer({ min: 1, max: 250 }) }),
  command(30, 'moveCharacter', { character: key, by: fc.record({ x: offset, y: offset }) }),
  command(10, 'respawn', { character: key }),
  command(5, 'joinGuild', { character: key, guild }),
  command(5, 'leaveGuild', { character: key, guild }),
  command(8, 'inviteToGuild', { character: key, guild, invitee: key }),
  command(2, 'declineInvitation', { character: key, guild }),
];

const ofOperators = [
  command(6, 'createCharacter', { key, name: key, fighter: fc.constant('RANGED'), level: fc.constant(1) }),
  command(1, 'createThing', { key, name: key, health: fc.constant(300) }),
  command(1, 'enterArena', { name: key, fighter: fc.constant('MELEE') }),
  command(1, 'levelUp', { character: key, levels: fc.constant(5) }),
  command(3, 'removeFromArena', { id: key }),
  command(1, 'setArenaRules', { rules: fc.option(limits) }),
  command(1, 'newArenaRound'),
  command(1, 'clearArena'),
];

const waysBack = [
  command(1, 'levelDown', { levels: fc.constant(5) }),
  command(2, 'renameInArena', { id: key, name: fc.constantFrom('A', 'Zed') }),
  command(1, 'withdrawInvitation'),
  command(1, 'leaveArena', { character: key }),
  command(3, 'restoreToArena'),
  command(6, 'restoreArena'),
  command(1, 'takeBackArenaRound'),
];

/** A random call would seldom find what it takes back. */
function somethingToTakeBack({ entities, removed = [] }, { type }) {
  if (type === 'restoreToArena') return { id: removed[0]?.id };
  if (type === 'levelDown') return { character: entities.find(({ level }) => level > 1)?.id };
  if (type !== 'withdrawInvitation') return {};
  const invitee = entities.find(({ invitations }) => invitations?.length);
  return {
    invitee: invitee?.id,
    character: invitee?.invitations[0].by,
    guild: invitee?.invitations[0].guild,
  };
}

/** Random fights of four. A third of the commands come in the same millisecond as the one before. */
function fightsOf(commands, seed, numRuns) {
  const turn = fc.tuple(fc.oneof(fc.constant(0), fc.nat(150), fc.nat(900)), fc.oneof(...commands));
  const script = fc.tuple(limits, fc.array(turn, { minLength: 200, maxLength: 200 }));
  return fc.sample(script, { seed, numRuns }).map(([terms, turns]) => {
    const fight = new Fight();
    fight.rules(terms);
    for (const each of keys) fight.character(each, { fighter: each < 'd' ? 'RANGED' : 'MELEE' });
    const steps = turns.map(([ms, { by, ...given }]) => {
      fight.at += ms;
      const from = (by && fight.get(given.character)?.position) ?? { x: 0, y: 0 };
      const to = by && { x: from.x + by.x, y: from.y + by.y };
      const before = fight.arena;
      const result = fight.run({
        ...given,
        ...somethingToTakeBack(before, given),
        to,
        damage: given.damage === 'most' ? terms.mostDamage : given.damage,
      });
      return { at: fight.at, given, before, after: fight.arena, outcome: result?.type ?? result };
    });
    return { terms, fight, steps };
  });
}

const sum = (values) => values.reduce((all, each) => all + each, 0);

/** Each stretch of a list of `{ at, value }`, with its length in time and its total. */
const stretches = (deeds) =>
  deeds.flatMap((first, from) =>
    deeds.slice(from).map((last, more) => ({
      ms: last.at - first.at,
      total: sum(deeds.slice(from, from + more + 1).map(({ value }) => value)),
    })),
  );

describe('whatever players send, and however fast', () => {
  const fights = fightsOf(ofPlayers, 16, 150);
  const of = (arena, name) => arena.entities.find((each) => each.key === name);

  test('the random fights meet every limit', () => {
    const outcomes = fights.flatMap(({ steps }) => steps.map(({ outcome }) => outcome));
    for (const outcome of [
      'Attacked',
      'Healed',
      'CharacterMoved',
      'Respawned',
      'Invited',
      'NOT_READY',
      'TOO_FAR',
      'BAD_USER_INPUT',
      'FORBIDDEN',
    ])
      expect([outcome, outcomes.filter((each) => each === outcome).length > 100]).toEqual([outcome, true]);
  });

  test('no stretch of time has more damage and healing than its cooldowns allow', () => {
    for (const { terms, steps } of fights)
      for (const name of keys) {
        const deeds = steps
          .filter(({ given }) => (given.attacker ?? given.healer) === name)
          .map(({ at, before, after }) => {
            const gained = sum(keys.map((each) => of(after, each).health - of(before, each).health));
            return { at, value: gained < 0 ? -gained / terms.mostDamage : gained / terms.mostHealing };
          })
          .filter(({ value }) => value > 0);
        const over = ({ ms, total }) => total > 1 + Math.floor(ms / terms.cooldownMs) + 1e-9;
        expect(stretches(deeds).filter(over)).toEqual([]);
      }
  });

  test('no stretch of time covers more ground than its speed and two seconds more, and nobody leaves the field', () => {
    for (const { terms, steps } of fights)
      for (const name of keys) {
        const places = steps.map((step) => ({
          ...step,
          from: of(step.before, name),
          to: of(step.after, name).position,
        }));
        // The server alone places the dead.
        const moves = places
          .filter(({ from }) => from.health > 0)
          .map(({ at, from: { position }, to }) => ({
            at,
            value: Math.hypot(to.x - position.x, to.y - position.y),
          }))
          .filter(({ value }) => value > 0);
        expect(
          stretches(moves).filter(({ ms, total }) => total > terms.speed * (2 + ms / 1000) + 1e-8),
        ).toEqual([]);
        expect(places.filter(({ to }) => Math.hypot(to.x, to.y) > terms.radius + 1e-9)).toEqual([]);
      }
  });
});

const schema = wholeSchema();
const document = parse(String(ArenaChangesDocument));

/** What a page is sent of this state: the change that `events` made, or else the whole. */
async function sent(state, version, events = undefined) {
  const rootValue = new ArenaChange({
    head: { id: 'pit', version, at: events?.at(-1).at ?? 0, state },
    cursor: '',
    events,
  });
  const meter = new Meter(nobodyPays);
  const { data, errors } = await meter.settle(
    execute({ schema, document, rootValue, contextValue: { meter }, variableValues: { id: 'pit' } }),
  );
  if (errors) throw errors[0];
  // A brief move has its stride to the millimetre.
  const rounded = (key, value) =>
    key === 'metres' && value ? Math.floor(1000 * value + 1e-6) / 1000 : value;
  return JSON.parse(JSON.stringify(data.arenaChanges), rounded);
}

describe('whatever anyone sends', () => {
  const played = fightsOf([...ofPlayers, ...ofOperators, ...waysBack], 17, 40);
  const fights = played.map(({ fight }) => fight);

  test('applying the changes, one event or several at a time, gives the arena as it is read', async () => {
    const [types, counts] = [new Set(), { whole: 0, part: 0, lapsed: 0 }];
    for (const [index, { events, times }] of fights.entries()) {
      let state = rules.initial('pit');
      let shown = applied(undefined, await sent(state, 0));
      let unsent = [];
      for (const [before, event] of events.entries()) {
        const stamp = { version: before + 1, at: times[before] };
        state = rules.evolve(state, event, stamp);
        types.add(event.type);
        counts.lapsed += Number('uninvited' in event);
        if (unsent.push({ ...stamp, event }) <= index % 4) continue;
        const change = await sent(state, stamp.version, unsent);
        counts[change.whole ? 'whole' : 'part'] += 1;
        [shown, unsent] = [applied(shown, change), []];
        expect(shown).toEqual((await sent(state, stamp.version)).whole);
      }
    }
    expect([types.size, counts.part > 500, counts.lapsed > 0]).toEqual([21, true, true]);
  });

  test('a guild is as large as its members, an invitation is to a guild that exists, and no two share a key', () => {
    const isSound = ({ entities, guilds: founded }) => {
      const members = entities.flatMap(({ guilds = [] }) => guilds);
      const counted = founded.flatMap(({ name, size }) => Array(size).fill(name));
      const invitations = entities.flatMap((each) => each.invitations ?? []);
      const held = entities.flatMap((each) => each.key ?? []);
      return (
        String(members.sort()) === String(counted.sort()) &&
        invitations.every((each) => members.includes(each.guild)) &&
        new Set(held).size === held.length
      );
    };
    expect(played.flatMap(({ steps }) => steps).find(({ after }) => !isSound(after))).toBeUndefined();
  });

  test.each([
    ['a clearing', (fight) => [fight.clear(), fight.restoreAll()]],
    ['a new round', (fight) => [fight.newRound(), fight.takeBackRound()]],
    ['a removal', (fight, { id }) => [fight.remove(id), fight.restore(id)]],
    ['a level', (fight, { id }) => [fight.levelUp(id, 2), fight.levelDown(id, 2)]],
    ['a name', (fight, { id, name }) => [fight.rename(id, 'Slip'), fight.rename(id, name)]],
  ])('%s that is taken back leaves the arena as it was', (_, slip) => {
    // A guild that ended with its last member is founded again, and without the invitations to it.
    const seen = ({ removed, cleared, endedRound, guilds, entities, ...arena }, lost) => ({
      ...arena,
      guilds: guilds.toSorted((a, b) => a.name.localeCompare(b.name)),
      entities: entities.map(({ invitations = [], ...each }) => [
        each,
        invitations.filter(({ guild: name }) => !lost.includes(name)),
      ]),
    });
    let tried = 0;
    for (const { after, at } of played.flatMap(({ steps }) =>
      steps.filter((__, index) => index % 20 === 0),
    )) {
      const one = after.entities.find(
        ({ kind, health, name }) =>
          kind === 'character' &&
          health > 0 &&
          after.entities.filter((each) => each.name.toLowerCase() === name.toLowerCase()).length === 1,
      );
      if (!one) continue;
      const fight = Object.assign(new Fight(), { arena: after, at, events: Array(500) });
      const [made, back] = slip(fight, one);
      const lost =
        made.type === 'Removed'
          ? after.guilds
              .filter(({ name, size }) => size === 1 && one.guilds.includes(name))
              .map(({ name }) => name)
          : [];
      expect([typeof made, typeof back, seen(fight.arena, lost)]).toEqual([
        'object',
        'object',
        seen(after, lost),
      ]);
      tried++;
    }
    expect(tried).toBeGreaterThan(200);
  });

  test('replaying the events and their times through JSON gives the same arena', () => {
    const stored = (value) => JSON.parse(JSON.stringify(value));
    for (const { events, times, arena } of fights) {
      const step = (state, event, index) =>
        stored(rules.evolve(state, event, { version: index + 1, at: times[index] }));
      expect(stored(events).reduce(step, rules.initial('pit'))).toEqual(arena);
    }
  });
});

test("the page's steps towards any point are never refused, and get there", async () => {
  const far = fc.record({ x: offset.map((x) => 3 * x), y: offset.map((y) => 3 * y) });
  for (const [terms, to] of fc.sample(fc.tuple(limits, far), { seed: 18, numRuns: 60 })) {
    const fight = fightOf('a');
    fight.rules(terms);
    for (let step; step?.type !== 'done';) {
      const { characters, rules: shown } = (await sent(fight.arena, 1)).whole;
      step = nextStep({ to }, characters[0], { entities: characters, rules: shown }, fight.at);
      if (step.type === 'wait') fight.at += Math.floor(step.ms) + 1;
      if (step.type === 'move') expect(fight.move('a', step.to.x, step.to.y).type).toBe('CharacterMoved');
    }
    const { x, y } = fight.get('a').position;
    expect(Math.hypot(to.x - x, to.y - y)).toBeLessThan(
      Math.max(0, Math.hypot(to.x, to.y) - terms.radius) + 0.04,
    );
  }
});
