// Lane hardware often writes its request and closes, without reading the reply.
import { once } from 'node:events';
import { connect } from 'node:net';
import { freshId, useServer } from '../support/server.ts';

const server = useServer({ PLACAR_RATE_LIMIT: '0' });

const open = () => connect(Number(new URL(server.url).port), '127.0.0.1');
const post = (path, body) => {
  const text = JSON.stringify(body);
  return `POST ${path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: ${text.length}\r\n\r\n${text}`;
};
const rolls = {
  REST: (alley) => post(`/game/${alley}/score`, { name: 'Ana', pins: 7 }),
  GraphQL: (alley) =>
    post('/graphql', { query: `mutation { roll(alley: "${alley}", name: "Ana", pins: 7) { accepted } }` }),
};

describe.each(Object.keys(rolls))('a roll over %s from a client that hangs up at once', (way) => {
  test.each(['new', 'kept-alive'])('is stored, on a %s connection, as others arrive', async (connection) => {
    const play = async () => {
      const alley = freshId();
      const board = server.follow(
        'subscription ($alley: ID!) { scoreboard(alley: $alley) { players { total } } }',
        { alley },
      );
      const socket = open();
      if (connection === 'kept-alive') {
        socket.write('GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n');
        await once(socket, 'data');
      }
      const others = [open(), open(), open()];
      await once(others[0], 'connect');
      socket.write(rolls[way](alley), () => socket.destroy());
      const { scoreboard } = await board.until((data) => data.scoreboard);
      for (const other of others) other.destroy();
      return scoreboard.players;
    };
    expect(await Promise.all(Array.from({ length: 20 }, play))).toEqual(Array(20).fill([{ total: 7 }]));
  });
});

test('a body far over the limit is read to its end, so its connection serves the next request', async () => {
  const socket = open();
  socket.write(post(`/game/${freshId()}/score`, { pad: 'x'.repeat(2 ** 21) }));
  socket.write('GET /healthz HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n');
  const replies = (await socket.toArray()).join('');
  expect(replies.match(/HTTP\/1\.1 \d+/g)).toEqual(['HTTP/1.1 413', 'HTTP/1.1 200']);
});

test('an idle connection is kept for longer than load balancers keep theirs', async () => {
  const socket = open();
  socket.write('GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n');
  const [reply] = await once(socket, 'data');
  socket.destroy();
  expect(Number(/Keep-Alive: timeout=(\d+)/.exec(reply)[1])).toBeGreaterThan(600);
});
