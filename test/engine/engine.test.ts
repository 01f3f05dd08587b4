import { fingerprint } from '../../src/engine/fingerprint.ts';
import { counter, useNodes } from './counter.ts';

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

test("a repeat's first state is replayed from the last clearing, however long the stream", async () => {
  const { engine, journal } = node();
  const clearable = {
    ...counter,
    clearings: ['CLEARED'],
    decide: (sum, command) => (command.amount ? counter.decide(sum, command) : { type: 'CLEARED' }),
    evolve: (sum, event) => (event.type === 'CLEARED' ? 0 : sum + event.amount),
  };
  const add = (amount, requestId) =>
    engine.execute(clearable, 'cleared', { type: 'add', amount }, { requestId });
  await times(1000, () => add(1));
  await add(0);
  await times(600, () => add(1));
  await add(7, 'r');
  await add(0);

  const reads = jest.spyOn(journal, 'after');
  const first = await (await add(7, 'r')).pick((head) => (head.state > 0 ? head : null));
  expect(first).toMatchObject({ state: 607, version: 1602 });
  expect(Math.min(...reads.mock.calls.map(([[{ version }]]) => version))).toBeGreaterThan(500);
});
