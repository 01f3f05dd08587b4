import { setTimeout as sleep } from 'node:timers/promises';
import { derivedId } from '../../dist/api/derived-id.js';
import { mutation } from './mutation.js';

const variant = 'BRAZILIAN';
const [membersAtTables, rounds] = [6, 4];

export const ladderQuery = `{ ladder(variant: ${variant}, first: 200) { nodes { person { id } rating { value games } } } }`;

/** Sends a mutation that changes one stream, and gives what it asked for, or nothing if refused. */
async function send(player, [kind, id], name, args, fields = 'id', command = {}) {
  const graphql = mutation(name, args, fields, () => true);
  const storedAs = kind === 'lobby' ? (requestId) => derivedId(`lobby ${args.person}`, requestId) : undefined;
  return (await player.command(kind, id, command, { graphql, storedAs }))?.result;
}

/** Two moves, and then one side resigns. A tournament's match may not be there yet. */
async function playMatch(player, id) {
  for (let ply = 0; ply < 3; ply++) {
    const match = (await player.ask(`{ match(id: "${id}") { turn legalMoves { from to via } } }`))?.match;
    if (!match?.turn) return;
    const stream = ['checkers', id];
    const move = { match: id, side: match.turn, ...player.random.pick(match.legalMoves) };
    if (ply < 2) await send(player, stream, 'move', move, '__typename');
    else await send(player, stream, 'resign', { match: id, side: player.random.pick(['BLACK', 'WHITE']) });
  }
}

/** Two members accept each challenge at once, and the one who gets it plays. */
async function playLobby(player, people) {
  const lobby = ['lobby', 'all'];
  while (await player.turn()) {
    const first = player.random.between(0, people.length - 1);
    const [person, ...takers] = [0, 1, 2].map((offset) => people[(first + offset) % people.length]);
    const rated = player.random.chance(0.8);
    const challenge = await send(player, lobby, 'challenge', { variant, rated, person });
    if (!challenge) continue;
    const accept = (taker) =>
      send(player, lobby, 'acceptChallenge', { id: challenge.id, person: taker }, 'id', { races: 'STALE' });
    const match = (await Promise.all(takers.map(accept))).find(Boolean);
    if (match) await playMatch(player, match.id);
    await sleep(200);
  }
}

/** A round's results come by themselves, so it waits for them. Now and then a started round is taken back. */
async function playTournament(player, id, people) {
  const change = (name, args) => send(player, ['tournament', id], name, { tournament: id, ...args });
  const look = async () =>
    (await player.ask(`{ tournament(id: "${id}") { round { finished boards { matchId result } } } }`))
      ?.tournament.round;
  const system = player.random.pick(['SWISS', 'ROUND_ROBIN']);
  const entrants = people.map((person) => ({ person }));
  await send(player, ['tournament', id], 'createTournament', {
    ...{ id, name: id, system, variant, entrants, rated: true },
    ...(system === 'SWISS' && { rounds }),
  });
  for (let round = 1; round < rounds && (await player.turn());) {
    await change('pairRound', { round });
    await change('startRound');
    if (player.random.chance(0.2)) {
      await change('takeBackRound', { round });
      continue;
    }
    for (let shown = await look(); !shown?.finished && !player.isLate(); shown = await look()) {
      const open = shown?.boards.filter(({ result }) => !result) ?? [];
      await Promise.all([...open.map(({ matchId }) => playMatch(player, matchId)), sleep(200)]);
    }
    round++;
  }
}

/** The same people play in the lobby and in tournaments at once, so their matches' ratings race. */
export async function playClub(playerNamed, id) {
  const [host, organiser] = [playerNamed(`${id}-lobby`), playerNamed(`${id}-hall`)];
  const people = [];
  while (people.length < membersAtTables) {
    const made = await send(host, ['person', id], 'createPerson', { name: `Member ${people.length}` }, 'id', {
      unsure: true,
    });
    if (made) people.push(made.id);
  }
  const playTournaments = async () => {
    for (let number = 1; await organiser.turn(); number++)
      await playTournament(organiser, `${id}-${number}`, people);
  };
  await Promise.all([playLobby(host, people), playTournaments()]);
}
