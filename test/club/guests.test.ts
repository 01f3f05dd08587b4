import { guestsIn } from '../../src/web/checkers/tournament/guests.ts';

test.each([
  ['Ana Lima', 'Ana Lima', null],
  ['  Ana\u00a0 Lima , 1650 ', 'Ana Lima', 1650],
  ['Jansen, Jan', 'Jansen, Jan', null],
  ['3. Jansen, Jan, 950', 'Jansen, Jan', 950],
  ['12\tAna\tLima\t1650\t', 'Ana Lima', 1650],
  ['\ufeff"Jansen, Jan";1650;', 'Jansen, Jan', 1650],
  ['Ana (1650)', 'Ana', 1650],
  ['"Ana Lima","1,650"', 'Ana Lima', 1650],
  ['Ana;1.650', 'Ana', 1650],
  ['Ana\t1\u00a0650', 'Ana', 1650],
  ['Ana,1650.0', 'Ana', 1650],
  ['Ana\t3\t950', 'Ana 3', 950],
  ['1650\tJansen, Jan', 'Jansen, Jan', 1650],
  ['Agent 007', 'Agent 007', null],
  ['Ana;', 'Ana', null],
])('the line %j enters %s with the rating %s', (line, name, rating) => {
  expect(guestsIn(`\r\n${line}\r\n \r\n;\n`)).toEqual([{ name, rating }]);
});
