import { views } from '../views.js';

const uuids = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;
const anyUuid = '00000000-0000-0000-0000-000000000000';
const withoutIds = (event) => JSON.stringify(event)?.replace(uuids, anyUuid);

export const requestKey = ({ stream, requestId }) => `${stream} ${requestId}`;

/**
 * Plays the journal through the pure rules. Gives each stream's view and public event at every version, and
 * its last state. A stream's replay ends at its first gap.
 */
export function replay(journal, commands, kinds, tasks, report) {
  const sent = new Map(commands.map((record) => [requestKey(record), record.command]));
  const streams = new Map();
  const streamNamed = (name) => {
    if (!streams.has(name)) {
      const [kindName, id] = name.split(':');
      const kind = kinds.find((each) => each.name === kindName);
      const state = kind.initial(id);
      streams.set(name, { kind, id, state, views: [views[kindName].ofState(state)], events: [undefined] });
    }
    return streams.get(name);
  };

  for (const entry of journal.toSorted((a, b) => a.version - b.version)) {
    const stream = streamNamed(entry.stream);
    const { kind, state } = stream;
    const { version } = entry;
    const place = `${entry.stream} version ${version}`;
    if (stream.broken) continue;
    if (version !== stream.views.length) {
      report('gap', `${place} follows version ${stream.views.length - 1}`);
      stream.broken = true;
      continue;
    }
    const at = Number(entry.at);
    const event = { type: entry.type, ...JSON.parse(entry.data) };
    const command = sent.get(requestKey(entry)) ?? tasks.commandBehind(entry, event);
    if (!command) report('never sent', `${place} has the request id ${entry.requestId}`);
    try {
      // An outage is taken at its event's word, up to all the time that has passed.
      const outageMs = (since) => Math.min(event.givenMs ?? 0, at - since);
      const moment = { at, version: version - 1, repeatable: true, newId: () => anyUuid, outageMs };
      const due = command ? withoutIds(kind.decide(state, kind.check(command), moment)) : withoutIds(event);
      if (due !== withoutIds(event))
        report('against the rules', `${place} is ${withoutIds(event)}, not ${due}`);
      stream.state = kind.evolve(state, event, { version, at });
      tasks.left(kind, entry.stream, {
        id: stream.id,
        version,
        at,
        before: state,
        after: stream.state,
        event,
      });
    } catch (error) {
      report('against the rules', `${place} cannot be applied: ${error.message}`);
      stream.broken = true;
      continue;
    }
    stream.views.push(views[kind.name].ofState(stream.state));
    stream.events.push(kind.publish(event));
  }
  return { streams, streamNamed };
}
