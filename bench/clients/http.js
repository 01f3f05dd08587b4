import { once } from 'node:events';
import { connect } from 'node:net';

/** One kept-alive connection, one request at a time. Node's own client would cost more than the server does. */
export async function httpConnection(url) {
  const { hostname, port, host } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true });
  await once(socket, 'connect');
  let received = '';
  let answer;
  socket.on('data', (bytes) => {
    received += bytes.latin1Slice();
    const end = received.indexOf('\r\n\r\n');
    if (
      end < 0 ||
      received.length < end + 4 + Number(/content-length: (\d+)/i.exec(received.slice(0, end))?.[1] ?? 0)
    )
      return;
    const reply = { status: Number(received.slice(9, 12)), body: received.slice(end + 4) };
    received = '';
    answer(reply);
  });
  return {
    request: (method, path, body = '') =>
      new Promise((resolve) => {
        answer = resolve;
        socket.write(
          `${method} ${path} HTTP/1.1\r\nHost: ${host}\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
        );
      }),
    close: () => socket.destroy(),
  };
}
