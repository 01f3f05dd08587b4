import { keepPlaying, type Api } from '#commands/demo/api.ts';
import { between, chance } from '#commands/demo/chance.ts';
import { guests, type Guests, type Seated } from './guests.ts';

interface Waiting {
  readonly id: string;
  readonly bowlers: number;
  readonly lanes: number;
  readonly status: string;
}

interface Desk {
  readonly lanes: { alley: string; outOfOrder: boolean; reservedFrom: string | null; scoreboard: unknown }[];
  readonly waiting: Waiting[];
}

type Limit = { games: number } | { minutes: number };

const walkInLanes = ['3', '5', '8', '10', '11'];
const families = 'Almeida Baker Chen Duarte Evans Ferraz Gupta Hansen Ito Jardim Klein Lopes'.split(' ');
const names = 'Gabi Hugo Iris Uma Vera Will Yara Zeca Bia Caio Duda Enzo Flor Gael Lara Noah'.split(' ');
const [queueLength, mostBowlers, longestStayMs] = [6, 8, 15 * 60_000];

const look = `{ desk { lanes { alley outOfOrder reservedFrom scoreboard { id } } waiting { id bowlers lanes status } } }`;
const add = `mutation ($name: String!, $bowlers: Int!) { addWaiting(name: $name, bowlers: $bowlers) { id } }`;
const call = `mutation ($id: ID!) { callWaiting(id: $id) { id } }`;
const seat = `mutation ($id: ID!, $alley: ID!, $players: [BowlerInput!]!, $limit: PlayLimitInput) {
  seatWaiting(id: $id, alley: $alley, players: $players, limit: $limit) { id }
}`;

function bowlersOf({ bowlers }: Waiting) {
  const first = between(0, names.length - bowlers);
  return names.slice(first, first + bowlers).map((name) => ({ name }));
}

/** Parties join the waiting list, are called when a lane comes free, and are seated with a limit. */
export function seatWalkIns(api: Api, seated: Seated): void {
  // The first are seated with no pause. One has soon left, and one stays a while by its final scores.
  const opening: [Limit, Guests][] = [
    [{ games: 1 }, guests(Infinity, 0)],
    [{ minutes: 4 }, guests(25)],
    [{ games: 1 }, guests(Infinity, 60_000)],
    [{ games: 2 }, guests(15)],
    [{ minutes: 12 }, guests(8)],
  ];
  let arrivals = 0;

  void keepPlaying(async () => {
    const { desk } = await api<{ desk: Desk }>(look);
    const free = desk.lanes.find(
      ({ alley, outOfOrder, reservedFrom, scoreboard }) =>
        walkInLanes.includes(alley) &&
        !outOfOrder &&
        !scoreboard &&
        !(reservedFrom && Date.parse(reservedFrom) < Date.now() + longestStayMs),
    );
    // A visitor's party is seated too, unless it is a crowd.
    const next = desk.waiting.find(({ lanes, bowlers }) => lanes === 1 && bowlers <= mostBowlers);
    const isOpening = arrivals < walkInLanes.length + queueLength;
    if (desk.waiting.length < queueLength && (isOpening || chance(0.05))) {
      await api(add, { name: families[arrivals % families.length], bowlers: between(2, 4) });
      arrivals++;
    } else if (free && next?.status === 'WAITING' && opening.length === 0) {
      await api(call, { id: next.id });
      return 12_000;
    } else if (free && next) {
      const usual = chance(0.5) ? { games: between(1, 2) } : { minutes: 2 * between(3, 5) };
      const [limit, party] = opening.shift() ?? [usual, guests()];
      const variables = { id: next.id, alley: free.alley, players: bowlersOf(next), limit };
      seated.set((await api<{ seatWaiting: { id: string } }>(seat, variables)).seatWaiting.id, party);
    } else return 1000;
    return 0;
  });
}
