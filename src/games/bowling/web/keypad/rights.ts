import { laneKey } from '../../lane/rules/lane-key.ts';
import { foldCase } from '#contract/names.ts';
import { holding, isMe, runs, type Server } from '#web/browser/rights.ts';
import type { LaneBoardFragment, SheetFragment } from '#web/generated/graphql.ts';

export const isPartyLink = (server: Server | undefined) =>
  server?.grant?.place?.startsWith('party:') ?? false;

export const takesBack = (server: Server, { mayTakeBack }: LaneBoardFragment) => mayTakeBack || runs(server);

export interface Rights {
  /** Whether the caller may set the lane up, and mend its game. */
  readonly whole: boolean;
  readonly bowlsAs: (bowler: SheetFragment) => boolean;
}

export function rightsOn(server: Server, alley: string, board: LaneBoardFragment | null | undefined): Rights {
  const held = holding(server, (id) => id === board?.id || laneKey(id) === laneKey(alley));
  const whole = held !== undefined && held.seat === undefined;
  const seat = held?.seat && foldCase(held.seat);
  return { whole, bowlsAs: ({ name, person }) => whole || foldCase(name) === seat || isMe(server, person) };
}
