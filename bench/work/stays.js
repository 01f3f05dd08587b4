import { randomUUID } from 'node:crypto';
import { addDays } from '../../dist/contract/days.js';
import { laneKind } from '../../dist/games/bowling/lane/kind.js';
import { stayRows } from '../../dist/games/bowling/lane/visits/stay-table.js';

export const [lanes, visitsADay, lastDay] = [40, 10, '2026-06-30'];
export const players = Array.from({ length: 4 }, (_, index) => ({ name: `B${index}` }));
const hourMs = 3600_000;

/** The row that the rules give a party that stays for an hour. */
function stay(alley, at) {
  const command = laneKind.check({ type: 'openLane', alley, players, label: 'Silva' });
  const [lane, stamp] = [laneKind.initial(alley), { version: 1, at }];
  const event = laneKind.decide(lane, command, { ...stamp, newId: randomUUID });
  const [{ id, ...row }] = stayRows(laneKind.evolve(lane, event, stamp), at + hourMs);
  return { _id: id, ...row };
}

/** The visits of so many days, up to `lastDay`. */
export async function seedStays(database, days) {
  for (let back = days - 1; back >= 0; back--) {
    const noon = Date.parse(`${addDays(lastDay, -back)}T12:00:00Z`);
    const rows = Array.from({ length: lanes * visitsADay }, (_, n) =>
      stay(`${(n % lanes) + 1}`, noon + (n * hourMs) / lanes),
    );
    await database.collection('bowlingStays').insertMany(rows);
  }
}
