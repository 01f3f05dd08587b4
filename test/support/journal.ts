import { entryId } from '../../src/database/journal/stored-entry.ts';
import { withDatabase } from './database.ts';

/** Puts an event straight into the journal, as a newer node or a damaged disk would. */
export function plantEvent(url, stream, version, fields) {
  const _id = entryId({ stream, version });
  const event = {
    _id,
    stream,
    version,
    at: new Date(),
    data: '{}',
    requestId: _id,
    writer: 'other',
    ...fields,
  };
  return withDatabase(url, (db) => db.collection('events').insertOne(event));
}

export const changeEvent = (url, stream, version, update) =>
  withDatabase(url, (db) => db.collection('events').updateOne({ _id: entryId({ stream, version }) }, update));

export const documentsIn = (url, collection) =>
  withDatabase(url, (db) =>
    db
      .collection(collection)
      .find({}, { sort: { _id: 1 } })
      .toArray(),
  );

/** One figure from /metrics, by its name and labels. */
export async function metric(server, name) {
  const { body } = await server.rest('GET', '/metrics');
  const line = body.split('\n').find((each) => each.startsWith(`placar_${name} `));
  return line && Number(line.split(' ').at(-1));
}

/** An export that holds these events, with no checksum. */
export function exportOf(events) {
  const whole = events.map((event) => ({ at: new Date(), requestId: `r${event.version}`, ...event }));
  return [{ format: 'placar-journal', version: 1 }, ...whole, { end: true, events: events.length }]
    .map((line) => JSON.stringify(line))
    .join('\n');
}
