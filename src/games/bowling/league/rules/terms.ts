export const handicapMethods = ['INDIVIDUAL', 'TEAM_DIFFERENCE'] as const;

export interface HandicapRule {
  readonly base: number;
  readonly percent: number;
  /** Left out, it is 0. */
  readonly least?: number | undefined;
  readonly most?: number | undefined;
  readonly method: (typeof handicapMethods)[number];
}

/** A league's own rules. */
export interface Terms {
  readonly teamSize: number;
  readonly games: number;
  /** A scratch league has none. */
  readonly handicap?: HandicapRule | undefined;
  readonly enteringGames: number;
  readonly absentPenalty: number;
  readonly vacancyScore: number;
  readonly earningMargin: number;
  readonly legalLineUp: number;
  readonly absenteeCanWin?: boolean | undefined;
  readonly practiceMinutes?: number | undefined;
  /** What each contest is worth, to two decimals. */
  readonly points: Readonly<Record<'teamGame' | 'teamSeries' | 'bowlerGame' | 'bowlerSeries', number>>;
}

export const scoreKinds = ['BOWLED', 'ABSENT', 'VACANT', 'TEAM_ONLY'] as const;

export type ScoreKind = (typeof scoreKinds)[number];

export const isPresent = ({ kind }: { readonly kind: ScoreKind }) =>
  kind === 'BOWLED' || kind === 'TEAM_ONLY';

export const sum = <T>(items: readonly T[], of: (item: T) => number) =>
  items.reduce((total, item) => total + of(item), 0);
