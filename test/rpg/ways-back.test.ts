import { limits } from '../../src/games/rpg/arena/rules/index.ts';
import { labelOf } from '../../src/games/rpg/web/field/labels.ts';
import { toldApart } from '../../src/games/rpg/web/names.ts';
import { fightOf } from './fight.ts';

const keysOf = ({ arena }) => arena.entities.map(({ key }) => key);
const why = ({ refusal }, outcome) => [outcome, refusal.details.reason];

describe('one who was removed', () => {
  test('comes back in its place, with its score, and in its guild as that is spelt by now', () => {
    const fight = fightOf('ana', 'bia');
    const { id } = fight.get('ana');
    fight.attack('ana', 'bia', 300);
    fight.join('ana', 'Owls');
    fight.run({ type: 'leaveArena', character: 'ana' });
    fight.join('bia', 'OWLS');
    expect([fight.restore('ana'), fight.restore(id), fight.restore(id)]).toEqual([
      'NOT_FOUND',
      { type: 'Restored', id },
      null,
    ]);
    expect(keysOf(fight)).toEqual(['ana', 'bia']);
    expect(fight.get('ana')).toMatchObject({ guilds: ['OWLS'], score: { damageDealt: 300 } });
    expect(fight.arena.guilds).toMatchObject([{ name: 'OWLS', size: 2 }]);
  });

  test('brings no wound or score from an earlier round', () => {
    const fight = fightOf('ana', 'bia');
    const { id } = fight.get('bia');
    fight.attack('ana', 'bia', 1000);
    fight.remove('bia');
    fight.newRound();
    fight.restore(id);
    expect([fight.get('bia').health, fight.get('bia').score]).toEqual([1000, undefined]);
    fight.takeBackRound();
    expect(fight.get('bia')).toMatchObject({ health: 0, score: { deaths: 1 } });
  });

  test('is refused while its key is taken or the arena is full, and once fifty more have gone', () => {
    const fight = fightOf('ana');
    const { id } = fight.get('ana');
    fight.remove('ana');
    fight.character('ana');
    expect(fight.restore(id)).toBe('ALREADY_EXISTS');
    fight.remove('ana');
    for (let count = 0; count < limits.entities; count++) fight.thing(`t${count}`);
    expect(fight.restore(id)).toBe('LIMIT_EXCEEDED');
    for (let count = 0; count < 49; count++) fight.remove(`t${count}`);
    expect(why(fight, fight.restore(id))).toEqual(['NOT_FOUND', 'not-kept']);
  });
});

test.each([
  [{}, 'DEAD', ['ana', 'bia']],
  [{ respawnSeconds: 5 }, expect.objectContaining({ type: 'Removed' }), ['ana']],
  [null, expect.objectContaining({ type: 'Removed' }), ['ana']],
])('with the rules %j, leaving is no way round a final death', (rules, outcome, left) => {
  const fight = fightOf('ana', 'bia');
  fight.attack('ana', 'bia', 1000);
  fight.rules(rules);
  expect([fight.run({ type: 'leaveArena', character: 'bia' }), keysOf(fight)]).toEqual([outcome, left]);
});

describe('a clearing', () => {
  test('is taken back around those who have come since, and keeps the rules of today', () => {
    const fight = fightOf('ana', 'bia');
    fight.join('ana', 'Owls');
    fight.attack('ana', 'bia', 1000);
    fight.clear();
    for (const key of ['cai', 'dan']) fight.character(key);
    fight.join('cai', 'owls');
    fight.attack('cai', 'dan', 1000);
    fight.rules({ radius: 9 });
    expect(fight.restoreAll()).toEqual({ type: 'ArenaRestored' });
    expect(keysOf(fight)).toEqual(['ana', 'bia', 'cai', 'dan']);
    expect(fight.arena).toMatchObject({
      rules: { radius: 9 },
      guilds: [{ name: 'Owls', size: 2 }],
      latestKills: [{ victim: { name: 'dan' } }, { victim: { name: 'bia' } }],
    });
    expect(why(fight, fight.restoreAll())).toEqual(['NOT_FOUND', 'not-cleared']);
  });

  test('stays while a newcomer has one of its keys, and for good after a new round', () => {
    const fight = fightOf('ana');
    fight.clear();
    fight.character('ana');
    expect(fight.restoreAll()).toBe('ALREADY_EXISTS');
    fight.newRound();
    expect(why(fight, fight.restoreAll())).toEqual(['NOT_FOUND', 'not-cleared']);
  });
});

test('a round is taken back until someone falls in it, and a newcomer stays', () => {
  const fight = fightOf('ana', 'bia');
  expect(why(fight, fight.takeBackRound())).toEqual(['NOT_FOUND', 'no-ended-round']);
  fight.attack('ana', 'bia', 300);
  fight.newRound();
  fight.character('cai', { position: fight.get('ana').position });
  fight.attack('cai', 'ana', 500);
  expect([fight.takeBackRound(1), fight.takeBackRound(2)]).toEqual([
    'STALE',
    { type: 'RoundTakenBack', round: 1 },
  ]);
  expect(fight.arena.entities.map(({ health, score }) => [health, score?.damageDealt])).toEqual([
    [1000, 300],
    [700, undefined],
    [1000, undefined],
  ]);

  fight.newRound();
  fight.character('dan', { position: fight.get('ana').position });
  fight.attack('dan', 'ana', 1000);
  expect([fight.takeBackRound(), fight.refusal.details]).toMatchObject([
    'IN_USE',
    { round: 2, killer: { name: 'dan' }, victim: { name: 'ana' } },
  ]);
});

test('levels are taken back from the dead too, and never below the first', () => {
  const fight = fightOf('ana', 'bia');
  fight.levelUp('bia', 2);
  fight.attack('ana', 'bia', 1000);
  expect([fight.levelDown('bia', 3), fight.levelDown('bia', 2).level]).toEqual(['LIMIT_EXCEEDED', 1]);
});

test("a character cannot take another's name, but can respell its own, and a thing takes any", () => {
  const fight = fightOf('ana', 'bia');
  fight.thing('tree');
  expect(why(fight, fight.rename('ana', ' BIA '))).toEqual(['ALREADY_EXISTS', 'name-taken']);
  expect([fight.rename('ana', 'ana'), fight.rename('ana', ''), fight.rename('nobody', 'Cai')]).toEqual([
    null,
    'BAD_USER_INPUT',
    'NOT_FOUND',
  ]);
  fight.rename('ana', 'Ana');
  fight.rename('tree', 'bia');
  expect(fight.arena.entities.map(({ name }) => name)).toEqual(['Ana', 'bia', 'bia']);
});

test('any member takes an invitation back, until it has been used', () => {
  const fight = fightOf('ana', 'bia', 'cai');
  fight.join('ana', 'Owls');
  fight.join('bia', 'Owls');
  fight.rules({});
  fight.invite('ana', 'Owls', 'cai');
  expect(why(fight, fight.uninvite('cai', 'Owls', 'cai'))).toEqual(['FORBIDDEN', 'not-a-member']);
  expect([fight.uninvite('bia', 'owls', 'cai').type, fight.uninvite('bia', 'owls', 'cai')]).toEqual([
    'InvitationWithdrawn',
    null,
  ]);
  expect(why(fight, fight.join('cai', 'Owls'))).toEqual(['FORBIDDEN', 'not-invited']);
  expect(why(fight, fight.uninvite('ana', 'Owls', 'bia'))).toEqual(['IN_USE', 'joined-already']);
});

test('screens number namesakes, in the kills and under a token too', () => {
  const characters = ['Ben', 'ben', 'Ben (2)', 'Ben', 'Ana'].map((name, id) => ({ id, name }));
  const latestKills = [{ killer: { id: 1, name: 'Bne' }, victim: { id: 9, name: 'Gone' } }];
  const shown = toldApart({ characters, latestKills });
  expect(shown.characters.map(({ name }) => name)).toEqual(['Ben', 'ben (3)', 'Ben (2)', 'Ben (4)', 'Ana']);
  expect(shown.latestKills).toMatchObject([{ killer: { name: 'ben (3)' }, victim: { name: 'Gone' } }]);
  expect(['Ben (2)', 'Bartholomew', 'Bartholomew (2)'].map(labelOf)).toEqual([
    'Ben (2)',
    'Bartholo…',
    'Barth…(2)',
  ]);
});
