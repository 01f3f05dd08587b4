// Fills a database as play would, only faster: the real rules make the events, rows and snapshots.
import { randomUUID } from 'node:crypto';
import { collectionOf } from '../../dist/database/collections.js';
import { laneKind } from '../../dist/games/bowling/lane/kind.js';
import { eventsBetween } from '../../dist/engine/read/snapshots.js';
import { games } from './script.js';

/** Plays `count` whole games on a lane and starts another. Gives how many events that made. */
export async function seedLane(database, alley, count, names = {}) {
  const stream = `bowling:${alley}`;
  const steps = [
    ...Array.from({ length: count }, (_, n) => games[n % games.length]).flat(),
    ...games[0].slice(0, 30),
  ];
  const [events, rows] = [[], new Map()];
  let [state, snapshot] = [laneKind.initial(alley), undefined];
  for (const { name, pins } of steps) {
    const stamp = { version: events.length + 1, at: Date.now() };
    const command = name ? { type: 'roll', alley, name: names[name] ?? name, pins } : { type: 'clearLane' };
    const event = laneKind.decide(state, command, { ...stamp, newId: randomUUID });
    const before = state;
    state = laneKind.evolve(state, event, stamp);
    for (const change of laneKind.tables.flatMap((table) =>
      table.rows({ id: alley, ...stamp, before, after: state, event }),
    ))
      rows.set(`${change.table} ${change.id}`, change);
    const { type, ...data } = event;
    const stored = { version: stamp.version, at: new Date(stamp.at) };
    events.push({
      _id: `${stream}/${String(stamp.version).padStart(10, '0')}`,
      stream,
      ...stored,
      type,
      data: JSON.stringify(data),
      requestId: randomUUID(),
      writer: 'seed',
    });
    if (stamp.version % eventsBetween === 0)
      snapshot = { _id: stream, ...stored, format: laneKind.snapshotFormat, state };
  }
  const tables = laneKind.tables.map(({ model }) => [
    collectionOf(model),
    [...rows.values()]
      .filter(({ table }) => table === model)
      .map(({ row: { id, ...row } }) => ({ _id: id, ...row })),
  ]);
  const snapshots = snapshot ? [{ ...snapshot, state: JSON.stringify(snapshot.state) }] : [];
  const filled = [['events', events], ['snapshots', snapshots], ...tables].filter(
    ([, documents]) => documents.length > 0,
  );
  await Promise.all(filled.map(([name, documents]) => database.collection(name).insertMany(documents)));
  return events.length;
}
