const [players, gamesInEvent] = [400, 100];
const dayMs = 86_400_000;

const nameOf = (player) => `Jan${Math.floor(player / 20) % 20} Visser${player % 20}`;

/** A game as PDN. A larger archive is a smaller one and more years of the same players. */
export function archivedGame(number) {
  const event = Math.floor(number / gamesInEvent);
  const date = new Date(Date.UTC(1990, 0, 1) + event * 10 * dayMs).toISOString().slice(0, 10);
  const [type, moves] =
    number % 2 ? [21, '1. 11-15 23-19 2. 8-11 22-17'] : [20, '1. 32-28 19-23 2. 28x19 14x23'];
  return `[Event "Open ${event}"][Round "${number}"][Date "${date.replaceAll('-', '.')}"][GameType "${type}"]
    [White "${nameOf(number % players)}"][Black "${nameOf((number * 7 + 1 + event) % players)}"]
    ${moves} ${['1-0', '0-1', '1/2-1/2'][number % 3]}\n`;
}
