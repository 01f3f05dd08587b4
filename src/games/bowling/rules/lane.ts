import { Refusal } from '../../../engine/refusal.ts';
import { foldCase, identifier, parse } from '../../../input/fields.ts';
import type { Sheet } from './sheet.ts';

export const mostBowlers = 24;

export interface Bowler {
  /** Of this bowler's sheet in this game. */
  readonly id: string;
  readonly name: string;
  readonly sheet: Sheet;
}

/** One visit to the lanes, from a lane's opening to its clearing. */
export interface Party {
  readonly id: string;
  readonly startedAt: number;
  /** The lane's version when the party came to it. */
  readonly since: number;
  readonly bowlers: readonly Bowler[];
}

export interface Lane {
  /** As the call that last opened it spelt it. */
  readonly alley: string;
  readonly party: Party | null;
  /** The version at which the last party left, or 0. */
  readonly clearedAt: number;
}

/** No lane's id holds a colon, so where either may be given the two cannot be confused. */
export const partyId = (uuid: string) => `party:${uuid}`;

export const isPartyId = (id: string) => /^party:[\w-]+$/.test(id);

/** The one spelling of a lane's id: case does not count, nor do a number's leading zeros. */
export function laneId(given: string): string | Refusal {
  const id = parse(identifier, given, 'alley');
  return id instanceof Refusal ? id : id.toLowerCase().replace(/^0+(?=\d+$)/, '');
}

export function bowlerNamed(party: Party | null, name: string): Bowler | undefined {
  const bowlers = party?.bowlers ?? [];
  return (
    bowlers.find((each) => each.name === name) ??
    bowlers.find((each) => foldCase(each.name) === foldCase(name))
  );
}
