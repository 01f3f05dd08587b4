import { setTimeout as sleep } from 'node:timers/promises';
import { adminCommand } from '../dist/database/embedded/admin-command.js';
import { killChangeStreams } from './cluster/change-streams.js';

export const meanGapMs = 2600;
/** Between the end of a long fault and the next, so that each one meets commits in flight. */
const leastGapMs = 1000;

async function frozen(members, during) {
  for (const member of members) member.signal('SIGSTOP');
  try {
    await during();
  } finally {
    for (const member of members) member.signal('SIGCONT');
  }
  return true;
}

async function cutReplies(relays, picks, ms) {
  const count = () => relays.reduce((sum, relay) => sum + relay.cutCount, 0);
  const before = count();
  for (const relay of relays) relay.cuts = picks;
  for (let waited = 0; count() === before && waited < 3000; waited += 20) await sleep(20);
  await sleep(ms);
  for (const relay of relays) relay.cuts = undefined;
  return count() > before;
}

/** A fault can miss, as when there is no primary just then. */
const mostMisses = 5;

/** Each says whether it struck. One that found nothing to break is not counted. */
const kinds = {
  async 'kill a node'({ nodes }, random) {
    await Promise.all(nodes.map(({ up }) => up));
    await random.pick(nodes).crash();
    return true;
  },
  async 'kill the primary'({ set }) {
    await (await set.whole()).primary.crash();
    return true;
  },
  async 'step the primary down'({ set }) {
    const { port } = (await set.whole()).primary;
    const command = { replSetStepDown: 2, secondaryCatchUpPeriodSecs: 1, force: true };
    return adminCommand(port, command).then(Boolean, () => false);
  },
  async 'freeze the primary'({ set }, random) {
    // Some freezes outlast the 3 s after which the engine gives a write up.
    const ms = random.chance(0.2) ? 4500 : random.between(1200, 2000);
    return frozen([(await set.whole()).primary], () => sleep(ms));
  },
  async 'freeze both secondaries'({ set }, random) {
    return frozen((await set.whole()).secondaries, () => sleep(random.between(300, 1500)));
  },
  'break the change streams': ({ database }) => killChangeStreams(database).then(Boolean, () => false),
  'cut commits from their replies': ({ set }, random) =>
    cutReplies(
      set.relays,
      (request) => request.includes('commitTransaction') || request.includes('\x02insert\0'),
      random.between(0, 600),
    ),
  'cut clients from their replies': ({ nodes }, random) =>
    cutReplies([random.pick(nodes).relay], () => true, random.between(100, 400)),
};

/** Deals every kind of fault once in a shuffled round, round after round, until `enough` says so. */
export async function injectFaults(cluster, random, { struck, enough }) {
  const misses = new Map();
  let due = performance.now() + meanGapMs;
  for (let round = []; !enough();) {
    if (round.length === 0) round = random.shuffle(Object.keys(kinds));
    const kind = round.pop();
    await sleep(Math.max(leastGapMs, due - performance.now()));
    due = performance.now() + meanGapMs + random.between(-200, 200);
    const hit = await kinds[kind](cluster, random);
    if (hit) struck(kind);
    misses.set(kind, hit ? 0 : (misses.get(kind) ?? 0) + 1);
    if (misses.get(kind) === mostMisses)
      throw new Error(`"${kind}" missed ${mostMisses} times running, so it tests nothing.`);
  }
}
