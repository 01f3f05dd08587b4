import { Refusal } from '#contract/refusal.ts';
import { variantName } from '../match/rules/set-up.ts';
import { parseSetUp, perft, startPosition, variants } from '../match/rules/index.ts';
import { parse, wholeNumber } from '#contract/fields.ts';
import { StartupError } from '#startup-error.ts';

export interface PerftFlags {
  readonly variant: string;
  readonly depth: string;
  readonly fen?: string;
}

/** Prints how many sequences of so many moves there are. */
export function printPerft({ variant: name, depth, fen }: PerftFlags): void {
  const variant = variants[accepted(parse(variantName, name, '--variant'))];
  const plies = accepted(parse(wholeNumber(0, 100), /^\d+$/.test(depth) ? Number(depth) : depth, '--depth'));
  const position = fen === undefined ? startPosition(variant) : accepted(parseSetUp(variant, fen));
  console.log(String(perft(variant, position, plies)));
}

function accepted<T>(value: T | Refusal): T {
  if (value instanceof Refusal) throw new StartupError(value.message);
  return value;
}
