export { check, type Command } from './commands.ts';
export { decide } from './decide.ts';
export type { Event } from './events.ts';
export { evolve, initial } from './evolve.ts';
export { marks, pinsStanding, type Ball, type Frame } from './frame.ts';
export { laneId, type Bowler, type Lane, type Party } from './lane.ts';
export { maxPossible, nextFrame, scores, total, withBall, type Sheet } from './sheet.ts';
