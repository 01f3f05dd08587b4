import { foldCase } from '#contract/names.ts';
import { type GameResult, type KeptGames, type Party } from './lane.ts';
import { mostBowlers } from './limits.ts';
import { total } from './scoring/sheet.ts';

export function sumOf(games: readonly (GameResult | null | undefined)[]): GameResult {
  const sum = { total: 0, handicap: 0 };
  for (const game of games) {
    sum.total += game?.total ?? 0;
    sum.handicap += game?.handicap ?? 0;
  }
  return sum;
}

export function keptBy({ kept }: Party, team: string): KeptGames | undefined {
  return kept?.find((each) => foldCase(each.team) === foldCase(team));
}

/** What the teams keep once this bowler has left: the finished games, and not one that is under way. */
export function keptWithout(party: Party, id: string): Party['kept'] {
  const bowler = party.bowlers.find((each) => each.id === id);
  if (!bowler?.team || !(bowler.finish ?? bowler.previous.some(Boolean))) return party.kept;
  const { team, finish, sheet, handicap, previous } = bowler;
  const before = keptBy(party, team);
  const now = sumOf([before?.now, finish && { total: total(sheet, party.scoring), handicap }]);
  const others = party.kept?.filter((each) => each !== before) ?? [];
  // A lane cannot have more teams at once, and the state stays bounded.
  return [...others, { team, now, earlier: sumOf([before?.earlier, ...previous]) }].slice(-mostBowlers);
}

export function keptIntoNextGame({ kept }: Party): Party['kept'] {
  return kept?.map(({ team, now, earlier }) => ({ team, now: sumOf([]), earlier: sumOf([earlier, now]) }));
}
