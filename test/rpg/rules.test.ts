import { fightOf } from './fight.ts';

describe('where several refusals apply', () => {
  const fight = fightOf('ana', 'ally', 'ghost');
  fight.thing('tree');
  fight.thing('rubble', 1);
  fight.character('far', { position: { x: 50, y: 0 } });
  fight.attack('ana', 'rubble', 1);
  fight.join('ghost', 'Owls');
  fight.attack('ana', 'ghost', 1000);
  fight.join('ana', 'Owls');
  fight.join('ally', 'Owls');
  fight.move('ally', 0, 50);

  test.each([
    ['attack', ['nobody', 'ana', 0], 'BAD_USER_INPUT'],
    ['attack', ['tree', 'nobody', 1], 'NOT_FOUND'],
    ['attack', ['ghost', 'nobody', 1], 'NOT_FOUND'],
    ['attack', ['rubble', 'ghost', 1], 'NOT_A_CHARACTER'],
    ['attack', ['tree', 'tree', 1], 'NOT_A_CHARACTER'],
    ['attack', ['ghost', 'ghost', 1], 'DEAD'],
    ['attack', ['ana', 'ghost', 1], 'DEAD'],
    ['attack', ['far', 'rubble', 1], 'DEAD'],
    ['attack', ['ana', 'ana', 1], 'SELF_ATTACK'],
    ['attack', ['ana', 'ally', 1], 'ALLY_ATTACK'],
    ['heal', ['tree', 'nobody', 1], 'NOT_FOUND'],
    ['heal', ['ghost', 'tree', 1], 'NOT_A_CHARACTER'],
    ['heal', ['tree', 'ghost', 1], 'NOT_A_CHARACTER'],
    ['heal', ['far', 'ghost', 1], 'DEAD'],
    ['heal', ['ghost', 'ana', 1], 'DEAD'],
    ['heal', ['ana', 'far', 1], 'NOT_AN_ALLY'],
    ['move', ['rubble', 1, 1], 'NOT_A_CHARACTER'],
    ['move', ['ghost', 0, 0], 'DEAD'],
    ['levelUp', ['tree', 1], 'NOT_A_CHARACTER'],
    ['levelUp', ['ghost', 1], 'DEAD'],
    ['join', ['ghost', 'Owls'], 'DEAD'],
    ['leave', ['ghost', 'Elms'], 'DEAD'],
    ['leave', ['tree', 'Elms'], 'NOT_A_CHARACTER'],
    ['remove', ['nobody'], 'NOT_FOUND'],
  ])('%s %j is %s', (deed, args, code) => {
    expect(fight[deed](...args)).toBe(code);
  });
});

test.each([
  ['attack', ['a', 'b', 1_000_001], 'damage'],
  ['attack', ['a', 'b', 1.5], 'damage'],
  ['heal', ['a', 'a', 0], 'amount'],
  ['thing', ['t', 0], 'health'],
  ['thing', ['t', 1_000_001], 'health'],
  ['character', ['c', { level: 0 }], 'level'],
  ['character', ['c', { level: 1001 }], 'level'],
  ['character', ['c', { fighter: 'MAGE' }], 'fighter'],
  ['character', ['c', { name: ' ' }], 'name'],
  ['character', ['c', { key: '' }], 'key'],
  ['character', ['c', { key: 'pit:1' }], 'key'],
  ['character', ['c', { position: { x: 0, y: -1_000_000.5 } }], 'position.y'],
  ['move', ['a', NaN, 0], 'to.x'],
  ['move', ['a', 0, Infinity], 'to.y'],
  ['levelUp', ['a', 0], 'levels'],
  ['join', ['a', 'x'.repeat(61)], 'guild'],
])('%s %j is bad input that names %s', (deed, args, field) => {
  const fight = fightOf('a', 'b');
  expect(fight[deed](...args)).toBe('BAD_USER_INPUT');
  expect(fight.refusal.details.field).toBe(field);
});

test('a call with no effect makes no event', () => {
  const fight = fightOf('a');
  fight.character('giant', { level: 6 });
  fight.join('a', 'Owls');
  const deeds = [fight.attack('a', 'giant', 1), fight.heal('a', null, 5), fight.move('a', -0, 0)];
  deeds.push(fight.join('a', ' OWLS '), fight.leave('a', 'Elms'), fightOf().clear());
  expect(deeds).toEqual(Array(6).fill(null));
});

test('rounding does not put a target out of range', () => {
  const fight = fightOf('a', 'b');
  fight.move('a', 2.4, 0);
  fight.move('b', 4.4, 0);
  expect(4.4 - 2.4).toBeGreaterThan(2);
  expect(fight.attack('a', 'b', 1)).toMatchObject({ damage: 1 });
});

test('a guild keeps its first spelling until its last member goes', () => {
  const fight = fightOf('a', 'b', 'c');
  fight.join('a', 'Leões');
  expect(fight.join('b', 'LEÕES').guild).toBe('Leões');
  fight.leave('a', 'leões');
  expect(fight.arena.guilds).toMatchObject([{ name: 'Leões', size: 1 }]);
  fight.remove('b');
  expect(fight.join('c', 'LEÕES').guild).toBe('LEÕES');
});

test('keys match exactly, and are free again after a removal while ids are not', () => {
  const fight = fightOf('a');
  const { id } = fight.get('a');
  expect(fight.character('A')).toMatchObject({ key: 'A' });
  expect(fight.thing('a')).toBe('ALREADY_EXISTS');
  fight.clear();
  expect(fight.character('a').id).not.toBe(id);
  expect(fight.move(id, 1, 1)).toBe('NOT_FOUND');
});

test('an arena holds 1,000 characters and things', () => {
  const fight = fightOf(...Array.from({ length: 999 }, (_, n) => `c${n}`));
  expect(fight.thing('last')).toMatchObject({ key: 'last' });
  expect([fight.character('more'), fight.thing('more')]).toEqual(['LIMIT_EXCEEDED', 'LIMIT_EXCEEDED']);
  fight.remove('c0');
  expect(fight.character('more')).toMatchObject({ key: 'more' });
});

test('a character joins 50 guilds at most, and may join one of those again', () => {
  const fight = fightOf('a');
  for (let n = 1; n <= 50; n++) fight.join('a', `g${n}`);
  expect(fight.get('a').guilds).toHaveLength(50);
  expect([fight.join('a', 'g51'), fight.join('a', 'G50')]).toEqual(['LIMIT_EXCEEDED', null]);
});

test('the top level is 1,000', () => {
  const fight = fightOf('a');
  expect(fight.levelUp('a', 999)).toMatchObject({ level: 1000 });
  expect(fight.levelUp('a', 1)).toBe('LIMIT_EXCEEDED');
});
