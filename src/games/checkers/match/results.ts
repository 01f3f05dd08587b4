import type { Step } from '#contract/kind.ts';
import type { Result } from '#contract/result.ts';
import type { Event } from './rules/events.ts';
import type { State } from './rules/match.ts';

export function results({ id, before, after: { match } }: Step<State, Event>): Result[] {
  if (!match?.end || match.imported || match.entered || before.match?.end) return [];
  const { variant, black, white } = match;
  const { result, ending } = match.end;
  const named = (side: 'black' | 'white') => ({
    path: [side],
    what: 'player',
    holder: `${id} ${side.toUpperCase()}`,
    person: match[side].person,
  });
  return [
    {
      type: 'MatchEnded',
      data: { match: id, variant, result, ending, black: black.name ?? null, white: white.name ?? null },
      names: [named('black'), named('white')],
    },
  ];
}
