import fc from 'fast-check';
import { rules } from '../../src/games/rpg/arena/rules/index.ts';
import { Fight } from './fight.ts';

const key = fc.constantFrom('a', 'b', 'c', '__proto__');
const guild = fc.constantFrom('Owls', 'OWLS', '__proto__', 'constructor');
const amount = fc.oneof(fc.integer({ min: 1, max: 400 }), fc.constantFrom(1, 1000));
const coordinate = fc.constantFrom(0, 0, -0, 1, 2, 20);
const point = fc.record({ x: coordinate, y: coordinate });
const command = (weight, type, fields = {}) => ({
  weight,
  arbitrary: fc.record({ type: fc.constant(type), ...fields }),
});
const commands = fc.oneof(
  command(20, 'createCharacter', {
    key,
    name: key,
    fighter: fc.constantFrom('MELEE', 'RANGED'),
    level: fc.integer({ min: 1, max: 8 }),
    position: point,
  }),
  command(3, 'createThing', { key, name: key, health: amount, position: point }),
  command(40, 'attack', { attacker: key, target: key, damage: amount }),
  command(25, 'heal', { healer: key, target: fc.option(key), amount }),
  command(8, 'moveCharacter', { character: key, to: point }),
  command(3, 'levelUp', { character: key, levels: fc.integer({ min: 1, max: 5 }) }),
  command(12, 'joinGuild', { character: key, guild }),
  command(8, 'leaveGuild', { character: key, guild }),
  command(4, 'removeFromArena', { id: key }),
  command(1, 'clearArena'),
);

/** Each step of 100 random fights. */
const fights = fc
  .sample(fc.array(commands, { minLength: 100, maxLength: 100 }), { seed: 5, numRuns: 100 })
  .map((list) => {
    const fight = new Fight();
    const steps = list.map((command) => {
      const before = freeze(fight.arena);
      const result = fight.run(command);
      const find = (key) => before.entities.find((entity) => entity.key === key);
      return { command, before, result, find, after: fight.arena };
    });
    return { fight, steps };
  });
const steps = fights.flatMap((each) => each.steps);

function freeze(value) {
  if (typeof value === 'object' && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

test('the random fights reach every event and every refusal of combat', () => {
  const seen = new Set(steps.map(({ result }) => result?.type ?? result));
  // Ten events, eight refusals and "no change".
  expect(seen.size).toBe(19);
});

test('health stays from 0 to its maximum, and the dead never change', () => {
  const broken = steps.filter(({ before, after }) =>
    after.entities.some((entity) => {
      const was = before.entities.find(({ id }) => id === entity.id);
      const inRange =
        Number.isInteger(entity.health) && entity.health >= 0 && entity.health <= entity.maxHealth;
      return !inRange || (was?.health === 0 && was !== entity);
    }),
  );
  expect(broken).toEqual([]);
});

test('an attack lands just when a living character reaches a living stranger, and harms nobody else', () => {
  for (const { command, before, after, find } of steps.filter(({ command }) => command.type === 'attack')) {
    const [from, to] = [find(command.attacker), find(command.target)];
    const lands =
      from?.kind === 'character' &&
      to &&
      from !== to &&
      from.health * to.health > 0 &&
      !to.guilds?.some((name) => from.guilds.includes(name)) &&
      (from.position.x - to.position.x) ** 2 + (from.position.y - to.position.y) ** 2 <=
        (from.fighter === 'MELEE' ? 4 : 400);
    const halves = lands ? 2 + Number(from.level - to.level > 4) - Number(to.level - from.level > 4) : 0;
    const loss = (command.damage * halves) >> 1;
    const unscored = ({ entities }) => entities.map(({ score, diedAt, ...entity }) => entity);
    expect(unscored(after)).toEqual(
      unscored(before).map((entity) =>
        entity.id === to?.id ? { ...entity, health: Math.max(0, to.health - loss) } : entity,
      ),
    );
  }
});

test('the guilds are exactly those with members, each under one spelling', () => {
  for (const { after } of steps.filter(({ before, after }) => before !== after)) {
    const held = after.entities.flatMap((entity) => entity.guilds ?? []);
    expect(after.guilds.flatMap(({ name, size }) => Array(size).fill(name)).sort()).toEqual(held.sort());
    expect(new Set(held.map((name) => name.toLowerCase())).size).toBe(after.guilds.length);
  }
});

test('replaying the events through JSON gives the same arena', () => {
  const stored = (value) => JSON.parse(JSON.stringify(value));
  for (const { fight } of fights) {
    const replayed = stored(fight.events).reduce(
      (arena, event, index) => stored(rules.evolve(arena, event, { version: index + 1, at: fight.at })),
      rules.initial('pit'),
    );
    expect(replayed).toEqual(fight.arena);
  }
});
