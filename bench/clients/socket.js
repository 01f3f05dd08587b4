// Every load generator is a bare `ws` socket that speaks its server's protocol, so that all are equally light.
//
// A driver has:
//   screen(url, alley, deliver)  follows a lane, and gives `deliver` the bytes that all its screens share
//   decode(bytes)                the board in those bytes
//   showing(name, total)         what those bytes hold when that bowler has that total
//   bowler(url, alley)           gives { roll(name, pins), clear(), close() }, which resolve when acknowledged
import { once } from 'node:events';
import WebSocket from 'ws';

/** Resolves with the socket once `greet` has dealt with a message by giving true. Later ones go to `receive`. */
export async function connect(url, { protocol, hello, greet, receive }) {
  const socket = new WebSocket(url.replace('http', 'ws'), protocol, {
    perMessageDeflate: false,
    skipUTF8Validation: true,
  });
  let ready = !greet;
  const greeted = new Promise((resolve) => {
    socket.on('message', (bytes) => {
      if (ready) receive(bytes, socket);
      else if ((ready = greet(bytes, socket))) resolve();
    });
  });
  await once(socket, 'open');
  if (hello) socket.send(hello);
  if (greet) await greeted;
  return socket;
}

/** A bowler for a server that acknowledges a ball by sending its thrower the board, as it does any screen. */
export async function echoedBowler(join, messages) {
  let acknowledge;
  const socket = await join(() => acknowledge());
  const send = (message) =>
    new Promise((resolve) => {
      acknowledge = resolve;
      socket.send(message);
    });
  return {
    roll: (name, pins) => send(messages.roll(name, pins)),
    clear: () => send(messages.clear()),
    close: () => socket.terminate(),
  };
}

export const showingInJson = (name, total) => `"name":"${name}","total":${total},`;
