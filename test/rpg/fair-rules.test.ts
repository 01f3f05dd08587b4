import { fightOf } from './fight.ts';

/** Ana and Bia, beside each other, under the usual rules but for `rules`. */
function ruled(rules = {}, ...others) {
  const fight = fightOf('ana', 'bia', ...others);
  fight.rules(rules);
  return fight;
}

test('damage and healing are capped before the levels count, and a refusal spends no cooldown', () => {
  const fight = ruled({ mostDamage: 80, mostHealing: 30 });
  fight.levelUp('ana', 5);
  expect([fight.attack('ana', 'bia', 81), fight.refusal.details]).toEqual([
    'BAD_USER_INPUT',
    { field: 'damage', value: 81, min: 1, max: 80 },
  ]);
  expect(fight.attack('ana', 'bia', 80).damage).toBe(120);
  expect([fight.heal('bia', null, 31), fight.heal('bia', null, 30).healed]).toEqual(['BAD_USER_INPUT', 30]);
});

test('attacks and healings share one cooldown, whose refusal says when it ends', () => {
  const fight = ruled();
  fight.attack('bia', 'ana', 100);
  fight.attack('ana', 'bia', 100);
  fight.at += 999;
  expect([fight.heal('ana', null, 1), fight.attack('ana', 'bia', 1)]).toEqual(['NOT_READY', 'NOT_READY']);
  expect(fight.refusal.details).toMatchObject({ waitMs: 1, readyAt: new Date(fight.at + 1).toISOString() });
  expect(fight.attack('ana', 'ana', 1)).toBe('SELF_ATTACK');
  fight.at += 1;
  expect(fight.heal('ana', null, 100).type).toBe('Healed');
  expect([fight.heal('ana', null, 1), fight.move('ana', 1, 0).type]).toEqual(['NOT_READY', 'CharacterMoved']);
  fight.rules({ cooldownMs: 0 });
  expect(fight.attack('ana', 'bia', 1).type).toBe('Attacked');
});

test('a character saves up two seconds of its speed, and a refusal says how far it may go and when', () => {
  const fight = ruled();
  fight.at += 60_000;
  expect([fight.move('ana', 10.01, 0), fight.refusal.details.allowed]).toEqual(['TOO_FAR', 10]);
  expect(fight.refusal.details).not.toHaveProperty('waitMs');
  expect(fight.move('ana', 6, 8).saved).toBe(0);
  fight.at += 400;
  expect(fight.move('ana', 3, 8)).toBe('TOO_FAR');
  expect(fight.refusal.details).toMatchObject({ reason: 'speed', distance: 3, allowed: 2, waitMs: 200 });
  fight.at += 200;
  expect(fight.move('ana', 3, 8).saved).toBe(0);
});

test('moves that are each within rounding add up to no more than it', () => {
  const fight = ruled();
  fight.move('ana', 10, 0);
  const moves = [1, 2, 3].map((step) => fight.move('ana', 10 + step * 0.9e-9, 0));
  expect(moves.map((each) => each.type ?? each)).toEqual(['CharacterMoved', 'TOO_FAR', 'TOO_FAR']);
});

test('the field has an edge, and one whom new rules leave outside may only walk in', () => {
  const fight = fightOf('ana', 'bia');
  fight.move('bia', 50, 0);
  fight.rules({ radius: 5 });
  expect([fight.move('ana', 4, 4), fight.refusal.details.reason]).toEqual(['TOO_FAR', 'edge']);
  expect(fight.move('ana', 3, 4).type).toBe('CharacterMoved');
  expect([fight.move('bia', 50, 1), fight.move('bia', 45, 0).type]).toEqual(['TOO_FAR', 'CharacterMoved']);
  fight.character('dan', { fighter: 'RANGED' });
  fight.rules({ radius: 50, speed: 100 });
  fight.move('dan', 9, 0);
  fight.rules({ radius: 5 });
  expect(fight.attack('dan', 'ana', 1)).toBe('TOO_FAR');
  const outside = { position: { x: 0, y: -5.1 } };
  expect([fight.character('cai', outside), fight.thing('oak', 1, outside)]).toEqual(['TOO_FAR', 'TOO_FAR']);
});

test('a guild with members is joined by an invitation, which serves once', () => {
  const fight = ruled({}, 'cai');
  fight.join('ana', 'Owls');
  expect([fight.join('bia', 'owls'), fight.refusal.details.reason]).toEqual(['FORBIDDEN', 'not-invited']);
  expect([fight.invite('bia', 'Owls', 'bia'), fight.refusal.details.reason]).toEqual([
    'FORBIDDEN',
    'not-a-member',
  ]);
  expect([fight.invite('ana', 'OWLS', 'bia').guild, fight.invite('ana', 'Owls', 'bia')]).toEqual([
    'Owls',
    null,
  ]);
  expect([fight.join('cai', 'Owls'), fight.join('bia', 'owls').type]).toEqual(['FORBIDDEN', 'GuildJoined']);
  fight.leave('bia', 'Owls');
  expect(fight.join('bia', 'Owls')).toBe('FORBIDDEN');
  fight.invite('ana', 'Owls', 'cai');
  fight.run({ type: 'declineInvitation', character: 'cai', guild: 'owls' });
  expect(fight.join('cai', 'Owls')).toBe('FORBIDDEN');
});

test.each([
  ['leaves', (fight) => fight.leave('ana', 'Owls')],
  ['is removed', (fight) => fight.remove('ana')],
])("an invitation ends when its guild's last member %s, and opens no later guild of that name", (_, end) => {
  const fight = ruled({}, 'cai');
  fight.join('ana', 'Owls');
  fight.invite('ana', 'Owls', 'bia');
  end(fight);
  fight.join('cai', 'Owls');
  expect([fight.get('bia').invitations, fight.join('bia', 'Owls')]).toEqual([[], 'FORBIDDEN']);
});

test('the dead respawn after the wait, elsewhere, with their guilds and score, and no fresher than they were', () => {
  const fight = ruled({ mostDamage: 1000, respawnSeconds: 1, cooldownMs: 5000 });
  fight.join('bia', 'Owls');
  fight.attack('bia', 'ana', 300);
  expect(fight.respawn('ana')).toBeNull();
  fight.attack('ana', 'bia', 1000);
  fight.at += 999;
  expect([fight.respawn('bia'), fight.refusal.details.waitMs]).toEqual(['NOT_READY', 1]);
  fight.at += 1;
  const { to } = fight.respawn('bia');
  expect(Math.hypot(to.x, to.y)).toBeGreaterThan(20);
  const score = { kills: 0, deaths: 1, damageDealt: 300 };
  expect(fight.get('bia')).toMatchObject({ health: 1000, position: to, guilds: ['Owls'], score });
  expect(fight.heal('bia', null, 1)).toBe('NOT_READY');
});

test.each([[{}], [null]])('with the rules %j death is final', (rules) => {
  const fight = fightOf('ana', 'bia');
  fight.attack('ana', 'bia', 1000);
  fight.rules(rules);
  fight.at += 1e9;
  expect([fight.respawn('bia'), fight.refusal.details.reason]).toEqual(['DEAD', 'no-respawn']);
});

test('the score counts only the health taken from characters', () => {
  const fight = fightOf('ana', 'bia');
  fight.thing('oak', 50);
  fight.attack('ana', 'oak', 50);
  fight.attack('ana', 'bia', 5000);
  expect(fight.get('ana').score).toEqual({ kills: 1, deaths: 0, damageDealt: 1000 });
});

test('a new round mends all, spreads them over the field and forgets the score, and a clearing keeps the rules', () => {
  const fight = fightOf('ana', 'bia');
  fight.thing('oak', 50);
  fight.join('ana', 'Owls');
  fight.attack('ana', 'oak', 50);
  fight.attack('ana', 'bia', 1000);
  fight.move('ana', 500, 0);
  fight.rules({ radius: 10 });
  const round = { type: 'newArenaRound', ifRound: 1 };
  expect([fight.run(round).round, fight.run(round)]).toEqual([2, 'STALE']);
  const { entities, latestKills } = fight.arena;
  expect([latestKills, fight.get('ana').guilds]).toEqual([undefined, ['Owls']]);
  for (const { health, maxHealth, score, position } of entities)
    expect([health, score, Math.hypot(position.x, position.y) < 10]).toEqual([maxHealth, undefined, true]);
  fight.clear();
  expect(fight.arena.rules.radius).toBe(10);
});

test.each([
  ['\u200b', false],
  ['\u3164 \u2800', false],
  ['\u202eabc', false],
  [`Z${'\u0301'.repeat(9)}`, false],
  ['Nguyễn', true],
  ['👩‍👩‍👧', true],
  ['محمد', true],
])('a visitor called %j is let in: %s', (name, welcome) => {
  const outcome = fightOf().run({ type: 'enterArena', name, fighter: 'MELEE' });
  expect(outcome.type ?? outcome).toBe(welcome ? 'CharacterCreated' : 'BAD_USER_INPUT');
});

test('sixty who enter stand on the field, none within a blow of another', () => {
  const fight = fightOf();
  fight.rules({});
  const places = Array.from(
    { length: 60 },
    () => fight.run({ type: 'enterArena', name: 'A', fighter: 'MELEE' }).position,
  );
  const gaps = places.flatMap((a, index) =>
    places.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
  );
  expect(Math.min(...gaps)).toBeGreaterThan(2);
  expect(Math.max(...places.map(({ x, y }) => Math.hypot(x, y)))).toBeLessThan(30);
});

test.each([
  ['mostDamage', 0],
  ['mostHealing', -1],
  ['cooldownMs', 3_600_001],
  ['speed', 0],
  ['radius', NaN],
  ['respawnSeconds', -1],
])('the rule %s cannot be %d', (rule, value) => {
  const fight = fightOf();
  expect([fight.rules({ [rule]: value }), fight.refusal.details.field]).toEqual([
    'BAD_USER_INPUT',
    `rules.${rule}`,
  ]);
});
