import { guestsIn } from '../../src/games/checkers/web/tournament/set-up/guests.ts';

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
  ['• Ana Lima - 1840', 'Ana Lima', 1840],
  ['- Ana Lima 1840', 'Ana Lima', 1840],
  ['* Ana Lima (unrated)', 'Ana Lima', null],
  ['Ana Lima (Bahia)', 'Ana Lima (Bahia)', null],
  ['Ana  Lima', 'Ana Lima', null],
  [' 7   MI   Ana Lima      BRA   1840   Clube Sul', 'Ana Lima', 1840],
  ['7 Ana Lima\t2100456\t1840', 'Ana Lima', 1840],
  ['ANA, 1840', 'ANA', 1840],
  ...['0', '0000', '-', '—', 'unr.', 'NR', 'n/a', 'sem rating'].map((mark) => [
    `Ana Lima\t${mark}\tBRA`,
    'Ana Lima',
    null,
  ]),
])('the line %j enters %s with the rating %s', (line, name, rating) => {
  expect(guestsIn(`\r\n${line}\r\n \r\n;\n`)).toEqual([{ name, rating }]);
});

test.each([
  'No.\tName\tRtg\tFED\n1\tRui Paz\t1902\tBRA\n2\tLia Sá\t0\tPOR',
  'Spring Open\n\nNo.\t\tName\tClub\tID\tRtgN\n1\tMI\tRui Paz\tSul\t204\t1902\n2\t\tLia Sá\tNorte\t981\t',
  'No.  Name       Rating  FED\n---  ---------  ------  ---\n  1  Rui Paz      1902  BRA\n  2  Lia Sá             POR',
  'Nome;Sobrenome;Rating\r\nRui;Paz;1.902\r\n;;\r\nLia;Sá;-',
  '"Rating","Name"\n"1,902","Rui Paz"\n"Rating","Name"\n,Lia Sá',
  '| Player | Elo |\n| --- | --- |\n| Rui Paz | 1902 |\nLia Sá',
])('the table %j enters its rows, and not its header', (text) => {
  expect(guestsIn(text)).toEqual([
    { name: 'Rui Paz', rating: 1902 },
    { name: 'Lia Sá', rating: null },
  ]);
});
