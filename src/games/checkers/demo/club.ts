import { keepPlaying, type Api } from '#commands/demo/api.ts';
import { between, chance } from '#commands/demo/chance.ts';
import { playMove } from './matches.ts';

export const tournamentId = 'winter-open';
const variant = 'BRAZILIAN';

/** The strongest first. */
const members = [
  ...['Amara Diallo', 'Bento Farias', 'Cecília Ramos', 'Dirk de Wit', 'Elza Pinto', 'Fedor Orlov'],
  ...['Graça Neves', 'Hans Bakker', 'Inês Valente', 'Jonas Sy', 'Kátia Luz', 'Lauro Braga'],
];
const [rounds, hurriedRounds] = [7, 3];

const createPerson = 'mutation ($name: String!) { createPerson(name: $name, note: "Checkers club") { id } }';
const create = `mutation ($entrants: [EntrantInput!]!) {
  createTournament(id: "${tournamentId}", name: "Winter Open", system: SWISS, variant: ${variant}, rounds: ${rounds}, rated: true,
    clock: { initialSeconds: 900, incrementSeconds: 5 }, entrants: $entrants) { id }
}`;
const challenge = `mutation ($person: ID) { challenge(variant: ${variant}, person: $person) { id } }`;
const look = `{ challenges { id } tournament(id: "${tournamentId}") { finished entrants { person } round {
  number finished awaitsStart boards { white { number } black { number } match { id turn ply } }
} } }`;
const next = (step: string) => `mutation { ${step}(tournament: "${tournamentId}") { id } }`;
const resign = 'mutation ($id: ID!, $side: Side!) { resign(match: $id, side: $side) { id } }';

interface Board {
  readonly white: { number: number };
  readonly black: { number: number };
  readonly match: { id: string; turn: string | null; ply: number } | null;
}

interface Hall {
  readonly challenges: unknown[];
  readonly tournament: {
    finished: boolean;
    entrants: { person: string | null }[];
    round: { number: number; finished: boolean; awaitsStart: boolean; boards: Board[] } | null;
  } | null;
}

async function setUp(api: Api): Promise<void> {
  const entrant = async (name: string, index: number) => ({
    person: (await api<{ createPerson: { id: string } }>(createPerson, { name })).createPerson.id,
    rating: 1800 - 50 * index,
  });
  await api(create, { entrants: await Promise.all(members.map(entrant)) });
}

/** In a hurry, one side soon resigns, and it is mostly the weaker. */
async function playOn(api: Api, { white, black, match }: Board, hurried: boolean): Promise<void> {
  if (!match?.turn) return;
  const side = chance(white.number > black.number ? 0.75 : 0.25) ? 'WHITE' : 'BLACK';
  if (hurried && match.ply >= 6) await api(resign, { id: match.id, side });
  else await playMove(api, match.id, between(1, 2));
}

/** A rated Swiss whose first rounds fill the ladder, and a challenge that waits in the lobby. */
export function runClub(api: Api): void {
  void keepPlaying(async () => {
    const { tournament, challenges } = await api<Hall>(look);
    if (!tournament) return setUp(api).then(() => 0);
    if (challenges.length === 0) await api(challenge, { person: tournament.entrants.at(-1)?.person });
    const { round, finished } = tournament;
    const hurried = (round?.number ?? 0) <= hurriedRounds;
    if (finished) return 10_000;
    if (round?.awaitsStart) await api(next('startRound'));
    else if (round && !round.finished) for (const board of round.boards) await playOn(api, board, hurried);
    else {
      await api(next('pairRound'));
      // The TV shows the pairings and the standings meanwhile.
      if (!hurried) return 25_000;
    }
    return hurried ? 0 : between(2000, 3500);
  });
}
