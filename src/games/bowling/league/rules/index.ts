export { check, type Command } from './commands.ts';
export { decide } from './decide.ts';
export type { Event } from './events.ts';
export { evolve, initial } from './evolve.ts';
export { leagueId, type League, type State } from './league.ts';
