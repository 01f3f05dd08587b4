import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import WebSocket from 'ws';

export async function eventually(condition) {
  const deadline = Date.now() + 30_000;
  while (!condition()) {
    if (Date.now() > deadline) throw new Error(`This never held: ${condition}`);
    await setTimeout(5);
  }
}

/** A client that speaks the protocol by hand, so that it can do what the stock one never would. */
export async function rawSocket(server, { initialise = true } = {}) {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  const heard = [];
  socket.on('message', (data) => heard.push(JSON.parse(data))).on('error', () => {});
  const closed = new Promise((resolve) => socket.on('close', resolve));
  const send = (message) => socket.send(JSON.stringify(message));
  await once(socket, 'open');
  if (initialise) {
    send({ type: 'connection_init' });
    await once(socket, 'message');
  }
  return {
    socket,
    closed,
    send,
    start: (id, query, variables = undefined) =>
      send({ id, type: 'subscribe', payload: { query, variables } }),
    /** Sends all that `write` does in one packet. */
    together(write) {
      socket._socket.cork();
      write();
      socket._socket.uncork();
    },
    of: (type, id = undefined) =>
      heard.filter((message) => message.type === type && (id ?? message.id) === message.id),
  };
}
