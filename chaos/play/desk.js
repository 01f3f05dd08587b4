import { setTimeout as sleep } from 'node:timers/promises';
import { mutation } from './mutation.js';

/** The ids of the desks' lanes begin so. */
export const deskPrefix = 'desk';

const lanesNamed = (letters) => [...letters].map((letter) => `${deskPrefix}-${letter}`);
const [walkInLanes, reservedLanes] = [lanesNamed('abc'), lanesNamed('xyz')];
const halfHourMs = 30 * 60_000;
const restMs = 500;

/** Gives the call's result, or nothing if refused. `races` is the code that the loser of a race is told. */
async function send(desk, [kind, id], name, args, { fields = 'id', races, changed = Boolean } = {}) {
  const graphql = mutation(name, args, fields, changed);
  return (await desk.command(kind, id, { races }, { graphql }))?.result;
}

const atDesk = (desk, ...call) => send(desk, ['front-desk', 'all'], ...call);

const onLane = (desk, alley, name, args, terms) =>
  send(desk, ['bowling', alley], name, { alley, ...args }, terms);

const clear = (desk, alley) =>
  onLane(desk, alley, 'clearLane', {}, { fields: 'cleared', changed: ({ cleared }) => cleared });

const both = (desks, act) => Promise.all(desks.map(act));

/** Both desks seat one party at once, mostly on different lanes. Then one moves it while the other changes its limit or clears it. */
async function serveWalkIn(desks, random, number) {
  const [first, second] = random.shuffle(desks);
  const [spare, ...lanes] = random.shuffle(walkInLanes);
  const party = await atDesk(first, 'addWaiting', { name: `Party ${number}`, bowlers: 1 });
  if (!party) return;
  if (random.chance(0.2)) lanes[1] = lanes[0];
  // The shorter of these run out during the visit.
  const limit = random.chance(0.5) ? { games: 1 } : { minutes: random.between(1, 5) / 500 };
  const seating = { id: party.id, players: [{ name: 'Ana' }], limit };
  const seated = await both(desks, (desk, index) =>
    atDesk(desk, 'seatWaiting', { ...seating, alley: lanes[index] }, { fields: 'id alley', races: 'IN_USE' }),
  );

  const visit = seated.find(Boolean);
  if (visit) {
    const { id, alley } = visit;
    const ball = { fields: 'accepted', changed: ({ accepted }) => accepted };
    for (const desk of desks) await onLane(desk, alley, 'pinfall', { pins: random.between(0, 5) }, ball);
    const [moved] = await Promise.all([
      onLane(first, alley, 'transferLane', { to: spare }),
      random.chance(0.3)
        ? clear(second, alley)
        : onLane(second, alley, 'setPlayLimit', { limit: { games: 2 } }),
    ]);
    const last = moved ? spare : alley;
    await both(desks, (desk) => clear(desk, last));
    if (number % 3 === 1) await onLane(second, last, 'restoreParty', { scoreboard: id });
  }
  await Promise.all(walkInLanes.map((alley) => clear(first, alley)));
}

/** Both desks book the same few lanes and hours at once, in each way that takes a lane, and then seat the same reservation. */
async function serveBookings(desks, random, number) {
  const [first, second] = random.shuffle(desks);
  const start = Date.now() + halfHourMs;
  const anySpan = () => ({
    lanes: random.shuffle(reservedLanes).slice(0, random.between(1, 2)),
    from: new Date(start + random.between(0, 2) * halfHourMs).toISOString(),
    minutes: random.pick([30, 60]),
  });
  const held = new Map();
  let calls = 0;
  async function hold(desk, name, args) {
    const terms = { fields: 'id lanes from minutes', races: 'LANE_TAKEN' };
    const { id, ...span } = (await atDesk(desk, name, args, terms)) ?? {};
    if (id) held.set(id, span);
  }
  // The checker tells a reservation's lanes by its name, and with a new one every update is a change.
  const named = (args) => ({ ...args, name: `Booking ${number}.${++calls}` });
  const reserve = (desk, span) => hold(desk, 'reserve', named(span));
  async function cancel(desk, id) {
    await atDesk(desk, 'cancelReservation', { id }, { fields: '' });
    held.delete(id);
  }

  await both(desks, (desk) => reserve(desk, anySpan()));
  const [id] = held.keys();
  if (!id) return;
  const wanted = anySpan();
  await Promise.all([hold(first, 'updateReservation', named({ id, ...wanted })), reserve(second, wanted)]);
  const freed = held.get(id);
  await cancel(first, id);
  await Promise.all([hold(first, 'restoreReservation', { id }), reserve(second, freed)]);

  const [due] = held.keys();
  if (due) {
    await both(desks, (desk) => atDesk(desk, 'seatReservation', { id: due }, { races: 'IN_USE' }));
    await Promise.all(held.get(due).lanes.map((alley) => clear(second, alley)));
  }
  await Promise.all([...held.keys()].map((each) => cancel(second, each)));
}

/** Each round leaves its lanes free and unreserved, so that a shift leaves no visit under way and no task. */
export function playDesks(desks, randomNamed) {
  async function repeat(serve) {
    const random = randomNamed(serve.name);
    for (let number = 1; await desks[0].turn(); number++) {
      await serve(desks, random, number);
      await sleep(restMs);
    }
  }
  return Promise.all([serveWalkIn, serveBookings].map(repeat));
}
