import { Refusal } from '../../src/contract/refusal.ts';
import { fingerprint } from '../../src/engine/write/fingerprint.ts';
import { Retries } from '../../src/engine/write/retries.ts';
import { counter, useNodes } from './counter.ts';
import { until } from '../support/until.ts';

const node = useNodes();
const times = (count, make) => Promise.all(Array.from({ length: count }, (_, index) => make(index)));
const refused = (code) => ({ refusal: { code } });

/** Has the next write go to `replace`, which is given the real one. */
function onNextWrite(journal, replace) {
  const append = journal.appendInOrder;
  jest.spyOn(journal, 'appendInOrder').mockImplementationOnce((...args) => replace(() => append(...args)));
}

test('commands that arrive together are committed together, each with its own version', async () => {
  const { add, groups } = node();
  const outcomes = await times(200, (index) => add(`group${index % 4}`, 1));
  expect(groups).toEqual([200]);
  expect(outcomes.filter(({ id }) => id === 'group0').map(({ version }) => version)).toEqual(
    await times(50, (index) => index + 1),
  );
});

test('nodes that race for one stream all succeed', async () => {
  const nodes = [node(), node(), node()];
  await times(12, async (client) => {
    for (let turn = 0; turn < 10; turn++) await nodes[client % 3].add('race', 1);
  });
  expect(await nodes[0].sum('race')).toBe(120);
});

test('a read, a refusal and a "no change" never rest on a stale cache', async () => {
  const [here, there] = [node(), node()];
  await here.add('stale', 1);
  await there.add('stale', 10);
  expect(await here.add('stale', -5)).toMatchObject({ state: 6 });
  await there.add('stale', 10);
  expect(await here.add('stale', 0)).toMatchObject({ state: 16, event: null });
  await there.add('stale', 10);
  expect(await here.sum('stale')).toBe(26);
});

test("a refusal over several streams never rests on half of a rival's transaction", async () => {
  const added = { type: 'ADDED', amount: 1 };
  const twins = {
    ...counter,
    decideTogether([one, other]) {
      if (one.state > 1) return new Refusal('IN_USE', 'The first is taken');
      return other.state > 1 ? new Refusal('ALREADY_EXISTS', 'Only the second is taken') : [added, added];
    },
  };
  const take = ({ engine }) => engine.execute(twins, 'twin-a', { type: 'take' }, { together: ['twin-b'] });
  const [here, there] = [node(), node()];
  await take(here);
  // The rival commits after the first stream has been read, and before the second.
  const at = here.journal.at.bind(here.journal);
  jest.spyOn(here.journal, 'at').mockImplementationOnce(async ([first, second]) => {
    const early = await at([first]);
    await take(there);
    return [...early, ...(await at([second]))];
  });
  await expect(take(here)).rejects.toMatchObject(refused('IN_USE'));
});

test('a request counts once: at the same moment, later, on another node, and where it would now be refused', async () => {
  const [here, there] = [node(), node()];
  await here.add('once', 5);
  const outcomes = await times(6, (index) => (index % 2 ? here : there).add('once', -3, 'r'));
  outcomes.push(await node().add('once', -3, 'r'));
  for (const outcome of outcomes)
    expect(outcome).toMatchObject({ state: 2, firstVersion: 2, event: { amount: -3 } });
  await expect(here.add('once', 1, 'r')).rejects.toMatchObject(refused('REQUEST_ID_REUSED'));
});

test('a call that changed nothing is not remembered', async () => {
  const { add } = node();
  await expect(add('forgotten', -1, 'r')).rejects.toMatchObject(refused('LIMIT_EXCEEDED'));
  expect(await add('forgotten', 1, 'r')).toMatchObject({ state: 1 });
});

test("one stream's repeat, or a fault in its rules, fails nobody else in the group", async () => {
  const { add } = node();
  await add('repeater', 1, 'r');
  const results = await Promise.allSettled([
    add('repeater', 1, 'r'),
    add('repeater', NaN),
    add('bystander', 1),
  ]);
  expect(results).toMatchObject([{ value: { state: 1 } }, { status: 'rejected' }, { value: { state: 1 } }]);
});

test('a write that is stored though its reply is lost applies once', async () => {
  const { add, journal, sum } = node();
  onNextWrite(journal, async (write) => {
    await write();
    throw new Error('The connection was cut');
  });
  expect(await add('lost', 1)).toMatchObject({ version: 1, event: { amount: 1 } });
  expect(await sum('lost')).toBe(1);
});

test('nothing is shown before it is stored, a hung write is UNAVAILABLE, and its retry applies once', async () => {
  const { add, engine, journal, sum } = node();
  const shown = jest.fn();
  const watch = engine.watch(counter, 'hung', shown);
  let land;
  onNextWrite(journal, (write) => new Promise(() => (land = write)));
  await expect(add('hung', 1, 'r')).rejects.toMatchObject(refused('UNAVAILABLE'));
  expect(shown).not.toHaveBeenCalled();
  await land();
  expect(await add('hung', 1, 'r')).toMatchObject({ version: 1 });
  expect(await sum('hung')).toBe(1);
  watch.stop();
});

test('a command is not called refused while its failed write may still land', async () => {
  const { engine, journal } = node();
  onNextWrite(journal, () => Promise.reject(new Error('The connection was cut')));
  const guard = jest
    .fn()
    .mockReturnValueOnce(undefined)
    .mockReturnValue(counter.decide(0, { amount: -1 }));
  await expect(engine.execute(counter, 'doubt', { type: 'add', amount: 1 }, { guard })).rejects.toMatchObject(
    refused('UNAVAILABLE'),
  );
});

test('a long stream loads from its snapshot, and from the journal when the snapshot is of another format', async () => {
  const writer = node();
  await times(1200, () => writer.add('long', 1));
  await writer.engine.close();
  await node().add('long', 1);

  const evolve = jest.fn(counter.evolve);
  expect(await node().engine.read({ ...counter, evolve }, 'long')).toMatchObject({ state: 1201 });
  expect(evolve).toHaveBeenCalledTimes(1);
  expect(await node().engine.read({ ...counter, evolve, snapshotFormat: 2 }, 'long')).toMatchObject({
    state: 1201,
  });
  expect(evolve).toHaveBeenCalledTimes(1202);
});

test('a stream that has left the cache is read again', async () => {
  const { add, journal, sum } = node({ cacheKilobytes: 8 });
  for (const id of ['a', 'b', 'c', 'd']) await add(`evicted-${id}`, 2);
  const loads = jest.spyOn(journal, 'snapshots');
  expect(await sum('evicted-a')).toBe(2);
  expect(loads).toHaveBeenCalledWith(['counter:evicted-a']);
});

test('a stream that is heavier than the whole cache stays in it', async () => {
  const { engine, journal } = node({ cacheKilobytes: 100 });
  const heavy = { ...counter, weigh: () => 120 };
  await engine.execute(heavy, 'heavy', { type: 'add', amount: 1 });
  const loads = jest.spyOn(journal, 'snapshots');
  expect((await engine.read(heavy, 'heavy')).version).toBe(1);
  expect(loads).not.toHaveBeenCalled();
});

test('a crowd of commands that the database leaves waiting for a second says that the node is stalled', async () => {
  const { add, engine, journal } = node();
  await add('stalled', 1);
  let release;
  onNextWrite(journal, (write) => new Promise((resolve) => (release = resolve)).then(write));
  const now = jest.spyOn(performance, 'now').mockReturnValue(performance.now());
  const all = times(500, () => add('stalled', 1));
  await until(() => release);
  const fresh = engine.stalled;
  now.mockReturnValue(performance.now() + 1100);
  const old = engine.stalled;
  now.mockRestore();
  release();
  await all;
  expect([fresh, old, engine.stalled]).toEqual([false, true, false]);
});

test('events keep their floats, odd keys and lone surrogates', async () => {
  const { engine } = node();
  const event = JSON.parse(
    '{"type":"ODD","amount":0.30000000000000004,"__proto__":{"$numberLong":"1"},"text":"\\ud800"}',
  );
  await engine.execute({ ...counter, decide: () => event }, 'odd', { type: 'add' }, { requestId: '$odd' });
  expect(JSON.stringify((await engine.events(counter, 'odd', 0, 1))[0].event)).toBe(JSON.stringify(event));
});

test('a fingerprint, which is stored, stays as it is', () => {
  expect(fingerprint({ type: 'roll', pins: 6, name: 'ana', ifBowler: undefined })).toBe('831x466jsU2zn4GY');
});

test('a full queue refuses at once, and takes commands again when it has room', async () => {
  const { add } = node({ mostWaiting: 2 });
  const results = await Promise.allSettled([add('full', 1), add('full', 1), add('full', 1)]);
  expect(results[2]).toMatchObject({ reason: refused('RATE_LIMITED') });
  expect(await add('full', 1)).toMatchObject({ state: 3 });
});

test('where only the start of a group is stored, each command still applies once and in order', async () => {
  const { add, journal } = node();
  const append = journal.appendInOrder;
  jest.spyOn(journal, 'appendInOrder').mockImplementationOnce(async (entries) => {
    await append(entries.slice(0, 2));
    throw new Error('The connection was cut');
  });
  const outcomes = await times(4, (index) => add('prefix', 10 ** index));
  expect(outcomes.map(({ firstVersion }) => firstVersion)).toEqual([1, 2, 3, 4]);
  expect(outcomes[3].state).toBe(1111);
});

test("a repeat's first state is replayed from the last checkpoint, however long the stream", async () => {
  const writer = node();
  await times(4100, () => writer.add('checked', 1));
  await writer.add('checked', 7, 'r');
  await writer.add('checked', -4107);
  await writer.engine.close();

  const { add, journal } = node();
  const repeat = await add('checked', 7, 'r');
  const reads = jest.spyOn(journal, 'after');
  expect(await repeat.pick((head) => (head.state > 0 ? head : null))).toMatchObject({
    state: 4107,
    version: 4101,
  });
  // A node that has just started also catches up on its watched streams, which here are none.
  const ofStreams = reads.mock.calls.filter(([streams]) => streams.length > 0);
  expect(ofStreams).toEqual([[[{ stream: 'counter:checked', version: 4000 }], 101]]);
});

test('a repeated request has only its own stream read again, and the rest of its group stays a group', async () => {
  const { add, journal, groups } = node();
  const round = (repeat) => times(21, (index) => add(`beside${index}`, 1, index === 10 ? repeat : undefined));
  await round('r');
  const reads = [jest.spyOn(journal, 'at'), jest.spyOn(journal, 'requests')];
  const transactions = jest.spyOn(journal, 'append');
  groups.length = 0;
  expect((await round('r')).map(({ state }) => state)).toEqual(Array(21).fill(2).with(10, 1));
  expect(groups).toEqual([10, 10]);
  const read = reads.flatMap(({ mock }) => mock.calls.flat(2)).map(({ stream }) => stream);
  expect(new Set(read)).toEqual(new Set(['counter:beside10']));
  expect(transactions).not.toHaveBeenCalled();
});

test('streams that an outage has failed twice do not take a transaction each', async () => {
  const { add, journal, groups } = node();
  onNextWrite(journal, () => Promise.reject(new Error('No primary')));
  const [append, failed] = [journal.append.bind(journal), new Set()];
  jest.spyOn(journal, 'append').mockImplementation(async (entries, rows) => {
    if (entries.every(({ stream }) => failed.has(stream))) return append(entries, rows);
    for (const { stream } of entries) failed.add(stream);
    throw new Error('No primary');
  });
  const outcomes = await times(40, (index) => add(`outage${index}`, 1));
  expect(outcomes.map(({ state }) => state)).toEqual(Array(40).fill(1));
  expect(groups.length).toBeLessThan(20);
});

test('a stream whose every write fails comes to be written alone, and the rest of its group succeeds', async () => {
  const { add, journal } = node();
  for (const method of ['append', 'appendInOrder']) {
    const write = journal[method].bind(journal);
    jest.spyOn(journal, method).mockImplementation(async (entries, ...rest) => {
      if (entries.some(({ stream }) => stream === 'counter:spoilt0')) throw new Error('Too large');
      return write(entries, ...rest);
    });
  }
  const [spoilt, ...others] = await Promise.allSettled([0, 1, 2].map((index) => add(`spoilt${index}`, 1)));
  expect(spoilt).toMatchObject({ reason: refused('UNAVAILABLE') });
  expect(others).toMatchObject([{ value: { state: 1 } }, { value: { state: 1 } }]);
});

test('a busy stream stands back only for a rival', async () => {
  const { add, journal } = node();
  const pauses = jest.spyOn(Retries.prototype, 'committed');
  const looks = jest.spyOn(journal, 'waitedFor');
  while (looks.mock.calls.length < 5) await add('busy', 1);
  expect(new Set(pauses.mock.results.map(({ value }) => value))).toEqual(new Set([0]));

  const rival = node().journal;
  while (!pauses.mock.results.at(-1).value) {
    await rival.announceWaits(['counter:busy'], Date.now());
    await add('busy', 1);
  }
  pauses.mockRestore();
});

test('an event that its own schema refuses is never stored', async () => {
  const { engine, sum } = node();
  const careless = { ...counter, decide: () => ({ type: 'ADDED', amount: '7' }) };
  await expect(engine.execute(careless, 'careless', { type: 'add' })).rejects.toThrow('"data.amount"');
  expect(await sum('careless')).toBe(0);
});

test('a snapshot too large to store is left out, and those beside it are kept', async () => {
  const { journal } = node();
  const snapshot = (stream, state) => ({ stream, version: 1, at: 0, format: 1, state });
  await journal.saveSnapshots([
    snapshot('counter:huge', 'é'.repeat(9_000_000)),
    snapshot('counter:small', '1'),
  ]);
  expect(await journal.snapshots(['counter:huge', 'counter:small'])).toEqual([
    snapshot('counter:small', '1'),
  ]);
});
