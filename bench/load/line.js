import { once } from 'node:events';
import WebSocket from 'ws';

/**
 * A socket with any number of operations in flight. The server trusts `address`, so each part of a run can come from its
 * own. A listener is given the bytes of each result or error, and only their first few are looked at here.
 */
export async function openLine(url, { address, token } = {}) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws', {
    headers: address && { 'x-forwarded-for': address },
    perMessageDeflate: false,
    skipUTF8Validation: true,
    maxPayload: 0,
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'connection_init', payload: { authorization: token } }));
  await once(socket, 'message');
  const listeners = new Map();
  let last = 0;
  const line = { socket, bytes: 0, close: () => socket.terminate() };
  socket.on('message', (bytes) => {
    line.bytes += bytes.length;
    const [, id, type] = /^{"id":"(\d+)","type":"(\w+)"/.exec(bytes.toString('latin1', 0, 40)) ?? [];
    if (type === 'complete') listeners.delete(id);
    else listeners.get(id)?.(bytes, type === 'error' || bytes.subarray(0, 60).includes('"errors"'));
    if (type === 'error') listeners.delete(id);
  });
  line.send = (query, variables, listener) => {
    const id = String(++last);
    listeners.set(id, listener);
    socket.send(JSON.stringify({ id, type: 'subscribe', payload: { query, variables } }));
    return () => listeners.delete(id) && socket.send(JSON.stringify({ id, type: 'complete' }));
  };
  /** Gives the first result's bytes, and throws at a refusal. */
  line.call = (query, variables) =>
    new Promise((resolve, reject) =>
      line.send(query, variables, (bytes, refused) => (refused ? reject(new Error(bytes)) : resolve(bytes))),
    );
  return line;
}

export const times = (length, make) => Array.from({ length }, (_, index) => make(index));
