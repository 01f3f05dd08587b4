import type { BrokenRule } from '../../match/rules/moves/broken-rule.ts';

/** The rule that a move broke, as a refusal's details have it. The page's own objections may have no square. */
export type Broken = Pick<BrokenRule, 'rule'> & Partial<BrokenRule>;
