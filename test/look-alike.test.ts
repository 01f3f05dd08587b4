import { lookAlike, lookAlikes } from '../src/contract/look-alike.ts';

test.each([
  ['Owl', 'Owls'],
  ['Fabio', 'Fábio'],
  ['The Owls', 'owls'],
  ['Pin Pals', 'Pin-Pals'],
  ['PinPals', 'Pin Pals'],
  ['Silva, Maria', 'Maria Silva'],
  ['Maria Sliva', 'Maria Silva'],
  ['Luiz Souza', 'Luiz Sousa'],
  ['Jonathan', 'Jonathn'],
])('%s looks like %s', (one, other) => {
  expect([lookAlike(one, ['Zed', other]), lookAlike(other, [one])]).toEqual([other, one]);
});

test.each([
  ['Team 1', 'Team 2'],
  ['Team 11', 'Team 1'],
  ['Team A', 'Team B'],
  ['Ana', 'Eva'],
  ['Bats', 'Cats'],
  ['Paulo Silva', 'Paula Silva'],
  ['Daniel', 'Daniela'],
  ['Ana', 'Ana Lima'],
  ['Maria Silva', 'Marta Silvia'],
  ['', '-'],
])('%s does not look like %s', (one, other) => {
  expect([lookAlike(one, [other]), lookAlike(other, [one])]).toEqual([undefined, undefined]);
});

test('a list is compared with what is known, and with itself', () => {
  expect(lookAlikes(['Owl', 'Bats', 'Bat', 'Elks'], ['Owls'])).toEqual([
    { name: 'Owl', like: 'Owls' },
    { name: 'Bat', like: 'Bats' },
  ]);
});
