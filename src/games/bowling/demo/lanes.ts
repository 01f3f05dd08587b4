import { keepPlaying, type Api } from '#commands/demo/api.ts';
import { averageOf } from './ball.ts';
import { between } from '#commands/demo/chance.ts';
import { board, endGame, throwBall, type Board } from './turn.ts';

interface Party {
  /** Each bowler's skill, from 0 to 1. */
  readonly bowlers: Readonly<Record<string, number>>;
  /** A league plays in two teams, with handicaps. */
  readonly teams?: readonly [string, string];
  readonly noTap?: number;
}

export const venue = Array.from({ length: 12 }, (_, index) => String(index + 1));

const parties: Readonly<Record<string, Party>> = {
  1: { bowlers: { Ana: 0.8, Bruno: 0.55, Clara: 0.65, Davi: 0.4 }, teams: ['Owls', 'Foxes'] },
  2: { bowlers: { Elisa: 0.95, Felix: 0.9 } },
  4: { bowlers: { João: 0.7 } },
  6: { bowlers: { Kim: 0.6, Leo: 0.5, Maya: 0.7, Nina: 0.3, Otto: 0.4, Pia: 0.6 }, teams: ['Red', 'Blue'] },
  7: { bowlers: { Rafa: 0.05, Sofia: 0.15, Theo: 0.1 }, noTap: 9 },
};

const gamesInSeries = 3;

const look = `query ($alley: ID!) { scoreboard(alley: $alley) { ${board} } }`;
const open = `mutation ($alley: ID!, $players: [BowlerInput!]!) { openLane(alley: $alley, players: $players) { id } }`;

const playersOf = ({ bowlers, teams, noTap }: Party) =>
  Object.entries(bowlers).map(([name, skill], index) => ({
    name,
    noTap,
    ...(teams && { team: teams[index % 2], handicapFrom: { average: averageOf(skill) } }),
  }));

export function bowl(api: Api): void {
  for (const [alley, party] of Object.entries(parties)) bowlLane(api, alley, party);
}

function bowlLane(api: Api, alley: string, party: Party): void {
  let own: string | undefined;
  // The first games are bowled with no pause, to fill the history and leave each lane at a frame of its own.
  let hurriedBalls = Object.keys(party.bowlers).length * between(38, 46) * (alley === '1' ? 4 : 1);

  const bowlOn = (from: Board) => throwBall(api, alley, from, (name) => party.bowlers[name] ?? 0.5);

  void keepPlaying(async () => {
    const { scoreboard } = await api<{ scoreboard: Board | null }>(look, { alley });
    if (!scoreboard) {
      own = (await api<{ openLane: { id: string } }>(open, { alley, players: playersOf(party) })).openLane.id;
    } else if (scoreboard.id !== own) {
      // A visitor has taken the lane, and keeps it until it is cleared.
      return 2000;
    } else if (scoreboard.up) {
      let after = await bowlOn(scoreboard);
      for (; after?.up && hurriedBalls > 0; hurriedBalls--) after = await bowlOn(after);
      if (!after?.up && hurriedBalls === 0) return 10_000;
    } else {
      // A visitor may have given the party a limit.
      const goesOn = scoreboard.gameNumber < gamesInSeries && scoreboard.mayStartNextGame;
      await endGame(api, alley, scoreboard, goesOn ? 'nextGame' : 'clearLane');
    }
    return hurriedBalls > 0 ? 0 : between(2500, 5000);
  });
}
