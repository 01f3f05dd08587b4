import iconv from 'iconv-lite';
import { decodeText, encodingOf, ofPrograms } from '../src/input/decode-text.ts';

const roster = 'Nome;Equipe;Média\r\nJoão Gonçalves;Corujas;171\r\nInês Araújo;Falcões;158\r\n';
const game = '[White "Петров"]\n[Black "Иванов"]\n1. c3-d4 *\n';

test.each([
  ...['utf-8', 'utf-16le', 'utf-16be', 'windows-1252'].map((name) => [name, roster]),
  ...['windows-1251', 'koi8-r', 'cp866'].map((name) => [name, game]),
  ['utf-8', ''],
  // These two letters also begin a bitmap.
  ['utf-8', `BMW League\n${roster}`],
  ['utf-8', `${'Ana Lima,Owls,171\n'.repeat(20_000)}João`],
])('a file in %s is read, with or without a byte-order mark', (encoding, text) => {
  for (const addBOM of [false, true]) expect(decodeText(iconv.encode(text, encoding, { addBOM }))).toBe(text);
});

test('a short Western roster or game with one accent stays Windows-1252', () => {
  const names =
    `João José Zé André Inês Luís Antônio Tânia Ângela Érica Lúcia Fábio Cláudia Mônica Renée Hélène Björn Chloé
    Conceição Araújo Gonçalves Simões Sá França O’Neil Muñoz Peña García Müller Lefèvre Pérez`.split(/\s+/);
  const texts = names.flatMap((name) => [
    `Team,Name,Avg\r\nOwls,${name},150\r\nOwls,Bob,140`,
    `Team;Bowler;Average\r\nBats;Tom Lee;188\r\nOwls;Ana ${name};171\r\nOwls;Sue Brown;132\r\n`,
    `[Event "Club"]\n[White "${name} Lima"]\n[Black "Bob Smith"]\n1. 11-15 22-18 *\n`,
  ]);
  expect(texts.map((text) => decodeText(iconv.encode(text, 'windows-1252')))).toEqual(texts);
});

test.each(['Zoë', 'Zé Sá', 'Muñoz', 'Hélène', 'O’Neil', 'Inês'])('a body keeps %s', (name) => {
  const text = JSON.stringify({ name, pins: 6 });
  for (const encoding of ['utf-8', 'utf-16le', 'utf-16be', 'windows-1252']) {
    const bytes = iconv.encode(text, encoding);
    expect(decodeText(bytes, encodingOf(bytes, ofPrograms))).toBe(text);
  }
});
