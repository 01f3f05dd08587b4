import { randomUUID } from 'node:crypto';
import { httpConnection } from './http.js';
import { connect, showingInJson } from './socket.js';

const follow =
  'subscription ($alley: ID!) { scoreboard(alley: $alley) { alley version players { name total frames { balls score } } } }';
const roll =
  'mutation ($alley: ID!, $name: String!, $pins: Int!, $requestId: ID) { roll(alley: $alley, name: $name, pins: $pins, requestId: $requestId) { accepted } }';
const clear =
  'mutation ($alley: ID!, $requestId: ID) { clearLane(alley: $alley, requestId: $requestId) { cleared } }';

const graphqlWs = { protocol: 'graphql-transport-ws', hello: '{"type":"connection_init"}' };
const subscribe = (id, query, variables) =>
  JSON.stringify({ id, type: 'subscribe', payload: { query, variables } });

function expect(reply, part) {
  if (!reply.includes(part)) throw new Error(`Expected ${part}, but got ${reply}`);
}

function screen(url, alley, deliver) {
  const id = randomUUID();
  const head = Buffer.from(`{"id":"${id}","type":"next","payload":`);
  return connect(`${url}/graphql`, {
    ...graphqlWs,
    greet(bytes, socket) {
      if (bytes.includes('connection_ack')) socket.send(subscribe(id, follow, { alley }));
      return bytes.includes(id);
    },
    receive(bytes) {
      if (head.compare(bytes, 0, head.length) !== 0) throw new Error(`A screen was sent ${bytes}`);
      deliver(bytes.subarray(head.length, -1));
    },
  });
}

/** Runs one operation at a time on a socket, and gives its result as text. */
export async function socketCaller(url) {
  let [id, answer] = [0, undefined];
  const socket = await connect(`${url}/graphql`, {
    ...graphqlWs,
    greet: () => true,
    receive(bytes) {
      const text = String(bytes);
      if (!text.endsWith('"type":"complete"}')) answer(text);
    },
  });
  const call = (query, variables) =>
    new Promise((resolve) => {
      answer = resolve;
      socket.send(subscribe(String(++id), query, variables));
    });
  return { call, close: () => socket.terminate() };
}

async function httpCaller(url) {
  const { request, close } = await httpConnection(url);
  return {
    call: async (query, variables) =>
      (await request('POST', '/graphql', JSON.stringify({ query, variables }))).body,
    close,
  };
}

const graphqlBowler = (open) => async (url, alley) => {
  const { call, close } = await open(url);
  return {
    roll: async (name, pins) =>
      expect(await call(roll, { alley, name, pins, requestId: randomUUID() }), '"accepted":true'),
    clear: async () => expect(await call(clear, { alley, requestId: randomUUID() }), '"cleared":true'),
    close,
  };
};

async function restBowler(url, alley) {
  const { request, close } = await httpConnection(url);
  return {
    roll: async (name, pins) =>
      expect(
        (
          await request(
            'POST',
            `/game/${alley}/score`,
            JSON.stringify({ name, pins, requestId: randomUUID() }),
          )
        ).body,
        '"players"',
      ),
    clear: async () => expect(String((await request('DELETE', `/game/${alley}`)).status), '204'),
    close,
  };
}

const screens = {
  screen,
  showing: showingInJson,
  decode: (bytes) => JSON.parse(bytes).data.scoreboard ?? { players: [] },
};

export const overSocket = { ...screens, bowler: graphqlBowler(socketCaller) };
export const overHttp = { ...screens, bowler: graphqlBowler(httpCaller) };
export const overRest = { ...screens, bowler: restBowler };

/** A `socketCaller` whose call throws at an error, or at a ball that is not accepted. */
export async function checkedCaller(url) {
  const { call, close } = await socketCaller(url);
  async function checked(query, variables) {
    const reply = await call(query, variables);
    if (reply.includes('"errors"') || reply.includes('"accepted":false') || !reply.includes('"next"'))
      throw new Error(reply);
    return reply;
  }
  return { call: checked, close };
}
