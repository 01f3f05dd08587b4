import type { Bearer } from '#contract/erasure.ts';

// Whose a league's names are, in its own events and in its lanes'. `league` is from `editionOf`.

/** Tells a league from the deleted ones that have had its id, whose bowlers had the same numbers. */
export const editionOf = (id: string, edition: number | undefined) => (edition ? `${id}#${edition}` : id);

export const bowlerIn = (league: string, number: number | undefined, person: string | undefined): Bearer => ({
  what: 'league bowler',
  holder: `league ${league} bowler ${number ?? 0}`,
  person,
});

export const teamIn = (league: string, number: number): Bearer => ({
  what: 'team',
  holder: `league ${league} team ${number}`,
});

export const titleOf = (league: string): Bearer => ({ what: 'league', holder: `league ${league}` });
