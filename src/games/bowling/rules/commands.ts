import { z } from 'zod';
import type { Refusal } from '../../../engine/refusal.ts';
import { foldCase, identifier, name, optional, parse, version, wholeNumber } from '../../../input/fields.ts';
import { pinsInRack } from './frame.ts';

const commands = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('roll'),
    alley: identifier,
    name,
    pins: wholeNumber(0, pinsInRack),
    ifBowler: optional(z.string()),
  }),
  z.object({ type: z.literal('clearLane'), ifVersion: optional(version) }),
]);

export type Command = z.output<typeof commands>;
export type CommandOf<Type extends Command['type']> = Extract<Command, { type: Type }>;

export function check(command: unknown): Command | Refusal {
  return parse(commands, command);
}

/** Two calls are the same whichever way they spell the lane and the bowler. */
export function identity(command: Command): unknown {
  return command.type === 'roll' ? { ...command, alley: undefined, name: foldCase(command.name) } : command;
}
