import fc from 'fast-check';
import { kindsOf } from '../../src/api/catalogue.ts';
import { finderOf, replaceSpans } from '../../src/database/erasure/spans.ts';
import { Surveyor } from '../../src/database/erasure/survey.ts';
import { isNamesErased } from '../../src/contract/erasure.ts';
import { splitStreamName } from '../../src/engine/journal.ts';
import { foldCase } from '../../src/contract/names.ts';
import { moduleOf } from '../../src/library/game/module.ts';
import { defineGame, playerName, z } from '../../src/library/index.ts';
import { modules } from '../../src/modules.ts';
import { race } from '../library/games.ts';
import { useServer } from '../support/server.ts';
import { key } from './calls.ts';
import { raceCalled } from './race.ts';
import { filled, fixtureEntries, playWorld } from './world.ts';

test.each([
  ['Ana', 'Santa Ana, and ANA', 'same Ana, same ANA'],
  ['Ana', 'Banana Anabela Ana2', ''],
  ['Ana', "Ana's Âna", 'same Ana, near Âna'],
  ['Ana Souza', 'Souza, Ana v Ana-Souza v AnaSouza', 'near Souza, Ana, near Ana-Souza, near AnaSouza'],
  ['Ana Souza', 'Ana Sousa, Ana Soza and Ana Lima', 'typo Ana Sousa, typo Ana Soza, part Ana'],
  ['Bia', 'Lia', ''],
  ['Anon', 'Anon 3F9A01C2', ''],
  ['Caio', 'Caio🎂', 'same Caio'],
  ['太郎', '太郎の誕生日', 'same 太郎'],
])('%s is found in "%s" as: %s', (name, text, found) => {
  const spans = finderOf([foldCase(name)], { firstNames: true })(text);
  expect(spans.map(({ start, end, likeness }) => `${likeness} ${text.slice(start, end)}`).join(', ')).toBe(
    found,
  );
});

test.each([
  ['Festa do  Bo!', 60, 'Festa do  NEUTRAL!'],
  ['Bo and his many friends', 20, 'NEUTRAL and his many'],
  ['The many friends of Bo', 20, 'The many NEUTRAL'],
  ['Bo Bo Bo', 20, 'NEUTRAL'],
])('"%s" within %i characters becomes "%s"', (text, longest, result) => {
  expect(replaceSpans(text, finderOf(['bo'])(text), 'NEUTRAL', longest)).toBe(result);
});

const bet = z.object({ by: playerName, on: z.enum(['ROCK', 'PAPER']), remark: z.string().max(60) });
const wager = defineGame({
  name: 'wager',
  state: z.object({ bets: z.array(bet) }),
  initial: { bets: [] },
  commands: { place: bet },
  events: { Placed: bet },
  decide: { place: (_state, given) => ({ ...given, type: 'Placed' }) },
  evolve: { Placed: ({ bets }, { by, on, remark }) => ({ bets: [...bets, { by, on, remark }] }) },
  results: (_state, { by, on }) => ({ type: 'Wagered', data: { by, on, odds: '1' } }),
});

describe('whatever the names and texts of a journal are', () => {
  const server = useServer({ PLACAR_API_KEY: key });
  server.modules = [...modules, ...[wager, race, raceCalled('relay')].map(moduleOf)];
  const kinds = kindsOf(server.modules);
  const fixtures = fixtureEntries();
  let world;
  beforeAll(async () => (world = await playWorld(server.as(key), server.databaseUrl)));

  const tried = ['Zoé', 'Zoé Lins', '1', 'Paper'];
  const name = fc.constantFrom(...tried, 'ZOÉ', 'Zoe', 'Ugo', 'Vera', 'Wanda', 'Xavi');
  const phrase = fc
    .tuple(
      fc.constantFrom('', 'Santa ', 'Festa do ', 'very '.repeat(9)),
      name,
      fc.constantFrom('', ' FC', "'s"),
    )
    .map((parts) => parts.join(''));
  // Strangers' teams often have one name.
  const valuesFor = {
    guest: name,
    person: name,
    text: phrase,
    group: fc.oneof(fc.constant('Zoé & 1'), phrase),
  };
  const cases = () =>
    fc.record({
      values: fc.tuple(...world.slots.map(({ role }) => valuesFor[role])),
      who: fc.constantFrom(...tried, ...world.people),
      coins: fc.infiniteStream(fc.boolean()),
    });
  const holds = (check, entries = world.entries) =>
    fc.assert(
      fc.asyncProperty(cases(), ({ values, who, coins }) => {
        const journal = entries.map((entry) => ({ ...entry, data: filled(entry.data, values) }));
        const [names, people] = [[filled(who.name ?? who, values)], who.person ? [who.person] : []];
        const target = { names, people, erasure: 'salt' };
        return check({ journal, target, values, toss: () => coins.next().value });
      }),
      { seed: 7, numRuns: 20, endOnFailure: true },
    );

  function survey(journal, target) {
    const ordered = journal.toSorted((a, b) => +(a.stream > b.stream) - +(a.stream < b.stream));
    const pages = async function* (only) {
      yield ordered.filter(({ stream }) => stream === (only ?? stream));
    };
    return new Surveyor(pages, kinds).survey(target);
  }

  /** Checksums of states are left out: they go from all that follows a stream's first name, which a real run rewrites last. */
  function differing(entries, others) {
    const unmarked = ({ data }) => data.replace(/"marks":\{[^}]*\},?/, '');
    return entries.filter((entry, index) => unmarked(entry) !== unmarked(others[index]));
  }

  /** Passes every stream through the eraser, and not only those that the survey picked. */
  async function erase(journal, target) {
    const { matcher, streams } = await survey(journal, target);
    const erasers = new Map();
    const after = journal.map((entry) => {
      const { stream, type, data } = entry;
      if (isNamesErased(entry)) return entry;
      if (!erasers.has(stream)) erasers.set(stream, matcher.eraser({ judged() {} }));
      const { kind, id } = splitStreamName(stream);
      const event = { ...JSON.parse(data), type };
      const erased = kinds.find((each) => each.name === kind).erase(event, erasers.get(stream), id);
      return { ...entry, data: JSON.stringify({ ...erased, type: undefined }) };
    });
    const changed = after.filter(({ data }, index) => data !== journal[index].data);
    expect(new Set(changed.map(({ stream }) => stream))).toEqual(streams);
    return { after, changed: differing(journal, after), plan: matcher.plan };
  }

  const mentionsOf = async (journal, target) =>
    (await survey(journal, target)).findings.texts('mention', 'near mention');

  test('the journal has every kind of stream', () => {
    const met = new Set([...world.entries, ...fixtures].map(({ stream }) => splitStreamName(stream).kind));
    expect(met).toEqual(new Set(kinds.map((kind) => kind.name)));
  });

  test('an erasure changes nothing that the name took no part in, unless it was ticked', () =>
    holds(
      async ({ journal, target, values, toss }) => {
        const [[sought], [person]] = [target.names, target.people];
        const isNamed = ({ role }, slot) =>
          (role === 'guest' || role === 'group') && foldCase(values[slot]) === foldCase(sought);
        const tookPart = ({ scene }) =>
          person
            ? world.scenes[scene]?.includes(person)
            : world.slots.some((slot, index) => slot.scene === scene && isNamed(slot, index));
        expect((await erase(journal, target)).changed.filter((entry) => !tookPart(entry))).toEqual([]);

        const ticked = (await mentionsOf(journal, target)).filter(toss);
        const wasTicked = ({ data }) =>
          ticked.some(({ text }) => foldCase(data).includes(`"${foldCase(text)}"`));
        const { changed } = await erase(journal, { ...target, ticked: ticked.map(({ id }) => id) });
        expect(changed.filter((entry) => !tookPart(entry) && !wasTicked(entry))).toEqual([]);
      },
      [...world.entries, ...fixtures],
    ));

  test("with all ticked, the name stays only as a namesake's, no name grows too long and a match's facts stand", () =>
    holds(async ({ journal, target, values }) => {
      const ticked = (await mentionsOf(journal, target)).map(({ id }) => id);
      const { after } = await erase(journal, { ...target, ticked });
      const others = world.people.filter(({ person }) => !target.people.includes(person));
      const namesakes = others.map((other) => foldCase(filled(other.name, values)));
      const textsIn = (entries) => entries.flatMap(({ data }) => data.match(/(?<=:")[^"]*/g) ?? []);
      // The other two names are also values of fields that hold no names.
      if (target.names[0].startsWith('Z')) {
        const left = textsIn(after)
          .map(foldCase)
          .filter((text) => text.includes(foldCase(target.names[0])));
        expect(left.filter((text) => !namesakes.includes(text))).toEqual([]);
      }
      // Tags, notes and messages may be longer than a name.
      const named = after
        .filter(({ stream }) => !stream.startsWith('checkers:'))
        .map(({ type, data }) => ({
          data: /^(Reserved|MessageShown|OutOfOrderSet)$/.test(type)
            ? data.replace(/"(note|text)":"[^"]*"/, '')
            : data,
        }));
      expect(textsIn(named).filter((text) => text.includes('Anon') && text.length > 60)).toEqual([]);
      const facts = (entries) =>
        entries.flatMap(({ data }) => data.match(/"(Date|Round|Result)",[^}]*/g) ?? []);
      expect(facts(after)).toEqual(facts(journal));
    }));

  test('a run that is cut off anywhere and begun again ends as one that was not', () =>
    holds(async ({ journal, target, toss }) => {
      const ticked = (await mentionsOf(journal, target)).filter(toss).map(({ id }) => id);
      const { after, plan } = await erase(journal, { ...target, ticked });
      // A copy of a sitter's name is known by the event that seated them, which a real run rewrites last.
      const seatsLast = toss();
      const isOld = ({ stream, type }) =>
        stream.startsWith('relay:') ? seatsLast && (type !== 'Cheered' || toss()) : toss();
      const half = journal.map((entry, index) => (isOld(entry) ? entry : after[index]));
      const again = await erase(half, { ...target, ticked, plan });
      expect(differing(again.after, after)).toEqual([]);
    }));
});
