// One client with no token, in a process of its own, that asks for one costly thing for as long as it is told to.
import { Agent, request } from 'node:http';
import { setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { asks } from './asks.js';
import { openLine, times } from './line.js';

const { url, name, ids, address, connections, seconds } = JSON.parse(process.argv[2]);
const ask = asks(ids)[name];
const [inFlight, subscriptions] = [25, 500];
const tally = { answered: 0, limited: 0, other: 0 };
let made = 0;

// A phone's own work would take nothing from the server's cores.
setPriority(19);

function note(start, refused) {
  const outcome = !refused
    ? 'answered'
    : /RATE_LIMITED|UNAVAILABLE/.test(start)
      ? 'limited'
      : ask.refused
        ? 'answered'
        : 'other';
  tally[outcome] += 1;
  if (outcome === 'other') tally.example = start;
  // It stays within the limit on operations.
  return outcome === 'answered' ? undefined : sleep(inFlight * connections);
}

const noted = (bytes, refused) => note(refused && bytes.toString('utf8', 0, 400), refused);

async function onSocket() {
  const line = await openLine(url, { address });
  if (ask.message) {
    line.socket.on('message', () => tally.answered++);
    for (; ; await sleep(5))
      if (line.socket.bufferedAmount < 10_000) times(200, () => line.socket.send(ask.message));
  }
  const again = async (work) => {
    for (;;) await work();
  };
  const call = () =>
    new Promise((resolve) => line.send(...pair(ask.call), (...result) => resolve(noted(...result))));
  const follow = () =>
    new Promise((resolve) => {
      const stop = line.send(...pair(ask.follow), (bytes, refused) => {
        const pause = noted(bytes, refused);
        if (refused) resolve(pause.then(() => sleep(1000)));
        else if (ask.renews) setTimeout(() => resolve(stop()), 100);
      });
    });
  await Promise.all(
    ask.call ? times(inFlight, () => again(call)) : times(subscriptions, () => again(follow)),
  );
}

function pair(make) {
  const [query, variables] = make(++made);
  return [query, variables];
}

async function onHttp() {
  const agent = new Agent({ keepAlive: true });
  const headers = { 'x-forwarded-for': address, 'content-type': 'application/json' };
  for (;;) {
    const [query, variables] = ask.call ? pair(ask.call) : [];
    const reply = await new Promise((resolve, reject) =>
      request(url + (ask.path ?? '/graphql'), { agent, headers, method: query ? 'POST' : 'GET' }, resolve)
        .on('error', reject)
        .end(query && JSON.stringify({ query, variables })),
    );
    let start;
    for await (const chunk of reply) start ??= chunk.toString('utf8', 0, 400);
    await note(
      reply.statusCode === 429 ? 'RATE_LIMITED' : start,
      reply.statusCode >= 400 || start.startsWith('{"errors"'),
    );
  }
}

// Half of its connections are sockets, where it has the choice.
const overHttp = (index) => ask.path || (ask.call && index % 2);
await Promise.race([
  ...times(connections, (index) => (overHttp(index) ? onHttp() : onSocket())),
  sleep(1000 * seconds),
]);
process.stdout.write(JSON.stringify(tally), () => process.exit());
