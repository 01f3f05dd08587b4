import { keepPlaying, type Api } from '#commands/demo/api.ts';
import { addDays, instantAt } from '#contract/days.ts';
import { guests, type Seated } from './guests.ts';

export const partyLanes = ['19', '20'];

const birthday = { lanes: partyLanes, minutes: 60, bowlers: 10, bumpers: true, frames: 5 };
const quarterMs = 15 * 60_000;

function bookings(today: string, zone: string) {
  const inQuarters = (quarters: number) => (Math.ceil(Date.now() / quarterMs) + quarters) * quarterMs;
  // Late at night, the last of today's run into the morning. Tomorrow's start well after them.
  const on = (days: number, time: string) => instantAt(addDays(today, days), time, zone);
  return [
    { ...birthday, name: "Luna's 7th birthday", note: 'Cake after the second game', from: Date.now() },
    { ...birthday, name: "Tom's 9th birthday", from: inQuarters(5) },
    { name: 'Okafor family', lanes: ['11'], minutes: 45, bowlers: 4, from: inQuarters(2) },
    { name: 'Acme office party', lanes: ['3', '5'], minutes: 90, bowlers: 12, from: inQuarters(8) },
    { ...birthday, name: "Mia's 6th birthday", from: on(1, '15:00') },
    { name: 'Riverside School', lanes: ['8', '10', '11'], minutes: 120, bowlers: 18, from: on(1, '10:00') },
    { name: 'Silva reunion', lanes: ['3', '5'], minutes: 120, bowlers: 10, from: on(2, '19:00') },
  ];
}

const calendar = '{ server { timeZone } desk { day } }';
const reserve = `mutation ($name: String!, $lanes: [ID!]!, $from: DateTime!, $minutes: Int!, $note: String, $bowlers: Int,
    $bumpers: Boolean! = false, $frames: Int! = 10) {
  reserve(name: $name, lanes: $lanes, from: $from, minutes: $minutes, note: $note, bowlers: $bowlers,
    bumpers: $bumpers, frames: $frames) { id }
}`;
const look = '{ desk { lanes { nextReservation { id from } } } }';
const seat = 'mutation ($id: ID!) { seatReservation(id: $id) { lanes } }';
const partyOn = 'query ($alley: ID!) { scoreboard(alley: $alley) { id } }';

/** Books today and the next days, and seats each of those parties when its time comes. A visitor's are left to the visitor. */
export function keepReservations(api: Api, seated: Seated): void {
  let toBook: ReturnType<typeof bookings> | undefined;
  const own = new Set<string>();

  async function seatParty(id: string): Promise<void> {
    const { lanes } = (await api<{ seatReservation: { lanes: string[] } }>(seat, { id })).seatReservation;
    for (const alley of lanes) {
      const { scoreboard } = await api<{ scoreboard: { id: string } | null }>(partyOn, { alley });
      if (scoreboard) seated.set(scoreboard.id, guests(12));
    }
  }

  void keepPlaying(async () => {
    if (!toBook) {
      const { server, desk } = await api<{ server: { timeZone: string }; desk: { day: string } }>(calendar);
      toBook = bookings(desk.day, server.timeZone);
    }
    // One that is refused is not tried again, since a visitor has taken its time.
    const booking = toBook.shift();
    if (booking) {
      const from = new Date(booking.from).toISOString();
      own.add((await api<{ reserve: { id: string } }>(reserve, { ...booking, from })).reserve.id);
      return 0;
    }
    const { desk } = await api<{
      desk: { lanes: { nextReservation: { id: string; from: string } | null }[] };
    }>(look);
    const due = desk.lanes
      .flatMap(({ nextReservation }) => nextReservation ?? [])
      .find(({ id, from }) => own.has(id) && Date.parse(from) <= Date.now());
    if (due) await seatParty(due.id);
    return 5000;
  });
}
