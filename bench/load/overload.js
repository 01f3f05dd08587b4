// A node is offered 2.5 times the rolls that it can take, whether or not it answers.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { figure, printTable } from '../report.js';
import { openLine, times } from './line.js';

const [sockets, excess, seconds] = [200, 2.5, 20];
const roll =
  'mutation ($alley: ID!, $name: String!, $requestId: ID) { roll(alley: $alley, name: $name, pins: 4, requestId: $requestId) { accepted } }';

/** Four bowlers play a game, and the next four take a new lane. A ball that is refused is bowled again. */
function bowler(line, number) {
  const newGame = (balls) => ({ alley: randomUUID(), left: times(4, () => balls) });
  let game = newGame(1 + (number % 20));
  return (answered) => {
    if (Math.max(...game.left) === 0) game = newGame(20);
    const { alley, left } = game;
    const up = left.indexOf(Math.max(...left));
    left[up] -= 1;
    line.send(roll, { alley, name: `B${up}`, requestId: randomUUID() }, (bytes, refused) => {
      if (refused) left[up] += 1;
      answered(bytes);
    });
  };
}

/** Rolls a second, where each socket keeps so many in flight. */
async function closedLoop(bowlers, inFlight) {
  let [accepted, running] = [0, true];
  const loop = async (send) => {
    while (running) if ((await new Promise(send)).includes('"accepted":true')) accepted += 1;
  };
  const loops = bowlers.flatMap((send) => times(inFlight, () => loop(send)));
  await sleep(5000);
  const [before, started] = [accepted, performance.now()];
  await sleep(5000);
  const rate = (1000 * (accepted - before)) / (performance.now() - started);
  running = false;
  await Promise.all(loops);
  return rate;
}

/** A roll's time runs from when it was due, so a generator that falls behind hides nothing. */
async function openLoop(bowlers, rate) {
  const started = performance.now();
  const tally = {
    sent: 0,
    accepted: 0,
    refused: 0,
    failed: 0,
    longestMs: 0,
    bySecond: times(seconds, () => 0),
  };
  const send = (dueAt) =>
    bowlers[tally.sent++ % sockets]((bytes) => {
      const now = performance.now();
      tally.longestMs = Math.max(tally.longestMs, now - dueAt);
      const accepted = bytes.includes('"accepted":true');
      tally[accepted ? 'accepted' : bytes.includes('RATE_LIMITED') ? 'refused' : 'failed'] += 1;
      if (accepted && now - started < 1000 * seconds) tally.bySecond[Math.floor((now - started) / 1000)] += 1;
    });
  for (const all = rate * seconds; tally.sent < all; await sleep(1))
    for (let dueAt; tally.sent < all && (dueAt = started + (1000 * tally.sent) / rate) <= performance.now();)
      send(dueAt);
  while (tally.accepted + tally.refused + tally.failed < tally.sent) {
    if (performance.now() - started > 1000 * (seconds + 60))
      throw new Error('Some rolls were never answered.');
    await sleep(50);
  }
  return tally;
}

export async function overload(start) {
  // The rolls come from one address, and stand for many.
  const { url, stop } = await start({ PLACAR_RATE_LIMIT: '0' });
  try {
    const lines = await Promise.all(times(sockets, () => openLine(url)));
    const bowlers = lines.map(bowler);
    const capacity = Math.max(await closedLoop(bowlers, 1), await closedLoop(bowlers, 8));
    const { sent, refused, failed, longestMs, bySecond } = await openLoop(bowlers, excess * capacity);
    for (const { close } of lines) close();
    const accepted = bySecond.reduce((sum, each) => sum + each) / seconds;
    printTable(
      ['a second: capacity', 'offered', 'accepted', 'in the worst second', 'RATE_LIMITED', 'other errors'],
      [
        [capacity, sent / seconds, accepted, Math.min(...bySecond), refused / seconds, failed / seconds].map(
          figure,
        ),
      ],
    );
    return [
      [`rolls accepted at ${excess} times capacity, to capacity`, accepted / capacity, 'at least', 0.7],
      ['the longest answer meanwhile, in s', longestMs / 1000, 'at most', 5],
    ];
  } finally {
    await stop();
  }
}
