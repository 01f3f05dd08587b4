import { name, parse } from '../src/contract/fields.ts';
import { foldCase } from '../src/contract/names.ts';
import { checkGame } from '../src/library/game/check.ts';
import { rulesOf } from '../src/library/game/rules.ts';
import { duel } from './library/games.ts';

test.each([
  ['Vietnamese', 'Nguyễn'],
  ['Arabic', 'محمد'],
  ['Persian, with a non-joiner', 'علی\u200cرضا'],
  ['Sinhala, with a joiner', 'ශ්\u200dරී'],
  ['Malayalam, ending in a joiner', 'രാമന്\u200d'],
  ['Burmese, with five marks on a letter', 'မြှော်'],
  ['an ideograph in a chosen form', '葛\u{e0100}城'],
  ['a family', '👩\u200d👩\u200d👧'],
  ['a skin tone and a job', '👩🏽\u200d🚀'],
  ['a flag of two emoji', '🏳\ufe0f\u200d🌈'],
  ['the flag of Wales', '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}'],
  ['a keycap', 'Team 1\ufe0f\u20e3'],
])('a name in %s is kept as it is', (_what, given) => {
  expect(parse(name, given)).toBe(given.normalize('NFC'));
});

test.each([
  'A\u200bna',
  '\ufeffAna',
  'Ana\u200e',
  'A\u00adna',
  'An\u200da',
  'Ana \u3164',
  'Ana\u2060\u2800',
  'Ana\u{e0041}',
])('the invisible characters of %j go, and it matches Ana', (given) => {
  expect(parse(name, given)).toBe('Ana');
  expect(foldCase(given).trim()).toBe('ana');
});

test.each(['\u200b', '\u200d', '\u3164 \u2800', '\u202eAna', 'A\u2067na\u2069', `Z${'\u0301'.repeat(9)}`])(
  '%j is no name',
  (given) => {
    expect(parse(name, given, 'name')).toMatchObject({
      code: 'BAD_USER_INPUT',
      details: { reason: 'unreadable-name' },
    });
  },
);

test("a developer's game takes the same names in its commands", () => {
  const play = (given) =>
    rulesOf(checkGame(duel)).check({ type: 'play', fields: { seat: 'LEFT', name: given, hand: 'ROCK' } });
  expect(play('A\u200bna').fields.name).toBe('Ana');
  expect(play('\u202eAna').details.reason).toBe('unreadable-name');
});
