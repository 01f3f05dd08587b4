import { registerEnumType } from 'type-graphql';
import type { Game } from '../../engine/game.ts';
import { Refusal, Refused } from '../../engine/refusal.ts';
import type { Caller } from '../caller.ts';

/** Filled by `nameGames` before the schema is built, since nothing here knows which games there are. */
export const GameName: Record<string, string> = {};
registerEnumType(GameName, { name: 'Game' });

export function nameGames(games: readonly Game[]): void {
  for (const { name } of games) GameName[name.toUpperCase()] = name;
}

export function gameNamed(caller: Caller, name: string): Game {
  const game = caller.games.find((each) => each.name === name);
  if (game) return game;
  throw new Refused(new Refusal('NOT_FOUND', `This server does not serve ${name}.`, { game: name }));
}
