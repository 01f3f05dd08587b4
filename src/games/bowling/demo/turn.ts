import type { Api } from '#commands/demo/api.ts';
import { nextBall, type Frame } from './ball.ts';

export interface Board {
  readonly id: string;
  readonly version: number;
  readonly gameNumber: number;
  readonly mayStartNextGame: boolean;
  readonly up: { id: string; name: string; frames: Frame[] } | null;
}

export const board =
  'id version gameNumber mayStartNextGame up { id name frames { marks deliveries { pins standing } } }';

const roll = `mutation ($alley: ID!, $name: String!, $id: ID, $standing: [Int!], $foul: Boolean! = false) {
  roll(alley: $alley, name: $name, ifBowler: $id, standing: $standing, foul: $foul) { scoreboard { ${board} } }
}`;

/** The next ball of whoever is up, where anyone is. */
export async function throwBall(
  api: Api,
  alley: string,
  { up }: Board,
  skillOf: (name: string) => number,
): Promise<Board | undefined> {
  if (!up) return undefined;
  const variables = { alley, name: up.name, id: up.id, ...nextBall(skillOf(up.name), up.frames.at(-1)) };
  return (await api<{ roll: { scoreboard: Board } }>(roll, variables)).roll.scoreboard;
}

export const endGame = (api: Api, alley: string, { version }: Board, how: 'nextGame' | 'clearLane') =>
  api(`mutation ($alley: ID!, $version: Int) { ${how}(alley: $alley, ifVersion: $version) { version } }`, {
    alley,
    version,
  });
