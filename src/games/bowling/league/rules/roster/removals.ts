import type { Refusal } from '#contract/refusal.ts';
import type { CommandOf } from '../commands.ts';
import type { Decision } from '../events.ts';
import { isBowling, nameOf, numberNamed, teamOf } from '../lookups.ts';
import type { League, Member, Recast, Starter } from '../league.ts';
import { refuse } from '../refusals.ts';
import { changeTo, moved, type People } from './roster.ts';

// A bowler who is removed, or merged into another, keeps their number and all that it takes to restore them.

/** Every position that a bowler has, in a game or a line-up. */
function positionsOf({ weeks }: League, bowler: number): Recast[] {
  const among = (starters: readonly (Starter | null)[] = [], place: Omit<Recast, 'position'>) =>
    starters.flatMap((each, index) =>
      each?.bowler === bowler ? { ...place, position: index + 1, was: each.kind } : [],
    );
  return weeks.flatMap(({ teams }, index) =>
    Object.entries(teams).flatMap(([key, own]) => {
      const place = { week: index + 1, team: Number(key) };
      const inGames =
        own?.games?.flatMap((scores, game) => among(scores, { ...place, game: game + 1 })) ?? [];
      return [...among(own?.lineUp, place), ...inGames];
    }),
  );
}

function atPlay(league: League, bowler: number): Refusal | undefined {
  const found = positionsOf(league, bowler).find(({ week, team }) => {
    const own = league.weeks[week - 1];
    return own && isBowling(own, team);
  });
  return found && refuse.atPlay(nameOf(league, bowler), found.week);
}

/** What keeps a bowler from being removed. */
export function holdOnBowler(league: League, bowler: number): Refusal | undefined {
  const weeks = positionsOf(league, bowler).flatMap(({ week, game }) => (game ? week : []));
  return weeks.length > 0
    ? refuse.bowlerHasScores(nameOf(league, bowler), [...new Set(weeks)])
    : atPlay(league, bowler);
}

function takenOut(
  { teams, bowlers }: People,
  bowler: number,
  removal: NonNullable<Member['removed']>,
): People {
  const team = teamOf({ teams }, bowler);
  const place = team && (teams[team - 1]?.bowlers.indexOf(bowler) ?? 0) + 1;
  return {
    teams: moved(teams, bowler, undefined),
    bowlers: bowlers.map((each, index) =>
      index + 1 === bowler ? { ...each, removed: { team, place, ...removal } } : each,
    ),
  };
}

/** The roster without some bowlers who have no scores, and the places in line-ups that they leave vacant. */
export function without(league: League, numbers: readonly number[], withTeam?: true) {
  const each = numbers.map((bowler) => ({ bowler, recast: positionsOf(league, bowler) }));
  const after = each.reduce<People>(
    (roster, { bowler, recast }) => takenOut(roster, bowler, { recast, withTeam }),
    league,
  );
  return { teams: after.teams, bowlers: after.bowlers, recast: each.flatMap(({ recast }) => recast) };
}

export function removeBowler(league: League, { name }: CommandOf<'removeBowler'>): Decision {
  const bowler = numberNamed(league.bowlers, name);
  if (!bowler) return refuse.noBowler(name);
  const { recast, ...after } = without(league, [bowler]);
  return holdOnBowler(league, bowler) ?? changeTo(league, after, { recast });
}

/** A bowler has one position in a game or a line-up, and one team in a week. */
const clash = (one: Recast, other: Recast) =>
  one.week === other.week && (one.team !== other.team || one.game === other.game);

export function mergeBowlers(league: League, command: CommandOf<'mergeBowlers'>): Decision {
  const [keep = 0, drop = 0] = [command.keep, command.drop].map((name) => numberNamed(league.bowlers, name));
  const [kept, dropped] = [league.bowlers[keep - 1], league.bowlers[drop - 1]];
  if (!kept || !dropped) return refuse.noBowler(kept ? command.drop : command.keep);
  if (keep === drop) return refuse.sameBowler();
  if (kept.person && dropped.person) return refuse.twoPeople();
  const [own, theirs] = [positionsOf(league, keep), positionsOf(league, drop)];
  const scored = own.filter(({ game }) => game);
  for (const one of theirs.filter(({ game }) => game)) {
    const other = scored.find((each) => clash(one, each));
    if (other) return refuse.bothBowled(one.week, one.team === other.team ? one.game : undefined);
  }
  const hold = atPlay(league, keep) ?? atPlay(league, drop);
  if (hold) return hold;

  // A place in a line-up that `keep` could not take becomes a vacancy.
  const recast = theirs.map((one) =>
    !one.game && own.some((each) => clash(one, each)) ? one : { ...one, bowler: keep },
  );
  const team = teamOf(league, keep) ? undefined : teamOf(league, drop);
  const member = {
    ...kept,
    person: kept.person ?? dropped.person,
    enteringAverage: kept.enteringAverage ?? dropped.enteringAverage,
  };
  const gave = [
    ...(['person', 'enteringAverage'] as const).filter((field) => member[field] !== kept[field]),
    ...(team ? ['team' as const] : []),
  ];
  const { teams, bowlers } = takenOut(league, drop, { recast, into: keep, gave });
  const place = bowlers[drop - 1]?.removed?.place;
  const after = {
    bowlers: bowlers.with(keep - 1, member),
    teams: team ? moved(teams, keep, team, place) : teams,
  };
  return changeTo(league, after, { recast });
}

/** The roster with a removed bowler back in it, and those of their positions that nobody has changed since. */
export function withBack(league: League, { teams, bowlers }: People, bowler: number) {
  const { removed, ...member } = bowlers[bowler - 1] ?? { name: '' };
  const { team, place, withTeam, recast = [], into = 0, gave = [] } = removed ?? {};
  const gives = (field: 'person' | 'enteringAverage', other: Member) =>
    gave.includes(field) && other[field] === member[field] && { [field]: undefined };
  const freed =
    gave.includes('team') && teamOf({ teams }, into) === team ? moved(teams, into, undefined) : teams;
  const hasTeam = !withTeam && !teams[(team ?? 0) - 1]?.removed;
  return {
    teams: hasTeam ? moved(freed, bowler, team, place) : freed,
    bowlers: bowlers.map((each, index) => {
      if (index + 1 === into) return { ...each, ...gives('person', each), ...gives('enteringAverage', each) };
      return index + 1 === bowler ? member : each;
    }),
    recast: recast
      .filter(({ week, team: of, game, position, bowler: heir }) => {
        const own = league.weeks[week - 1]?.teams[of];
        const starter = (game ? own?.games?.[game - 1] : own?.lineUp)?.[position - 1];
        return starter && starter.bowler === heir;
      })
      .map((each) => ({ ...each, bowler })),
  };
}

export function restoreBowler(league: League, { bowler }: CommandOf<'restoreBowler'>): Decision {
  const member = league.bowlers[bowler - 1];
  if (!member) return refuse.noBowler(String(bowler));
  if (!member.removed) return null;
  const { into } = member.removed;
  if (into && league.bowlers[into - 1]?.removed) return refuse.restoreFirst(nameOf(league, into));
  const { recast, ...after } = withBack(league, league, bowler);
  return (into ? atPlay(league, into) : undefined) ?? changeTo(league, after, { recast });
}
