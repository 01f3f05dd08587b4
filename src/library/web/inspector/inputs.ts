import type { Shape } from '#contract/shape.ts';
import { ownRefusal } from '#web/browser/placar.ts';
import { w } from './words.ts';

/** How one field of a command is asked for. */
export interface Input {
  readonly name: string;
  readonly kind: 'text' | 'number' | 'choice' | 'json';
  readonly choices: readonly unknown[];
  /** What an empty control stands for. With `text` it is the empty text, and with `nothing` it has to be filled in. */
  readonly blank: 'left out' | 'null' | 'text' | 'nothing';
  readonly shape: Shape;
}

const branchesOf = (shape: Shape): Shape[] =>
  shape.anyOf?.flatMap(branchesOf) ?? [shape.type].flat().map((type) => ({ ...shape, type }));

function choicesIn({ type, enum: values, const: only }: Shape): readonly unknown[] | undefined {
  if (only !== undefined) return [only];
  return values ?? (type === 'boolean' ? [true, false] : undefined);
}

function inputOf(name: string, shape: Shape, isNeeded: boolean, seats: readonly string[]): Input {
  const all = branchesOf(shape);
  const branches = all.filter(({ type }) => type !== 'null');
  const offered = name === 'seat' && seats.length > 0 ? [seats] : branches.map(choicesIn);
  const choices = offered.every(Boolean) ? offered.flat() : [];
  const type = branches.length === 1 ? branches[0]?.type : undefined;
  const plain = type === 'string' ? 'text' : type === 'integer' || type === 'number' ? 'number' : 'json';
  const kind = choices.length > 0 ? 'choice' : plain;
  const blank = !isNeeded
    ? 'left out'
    : branches.length < all.length
      ? 'null'
      : kind === 'text'
        ? 'text'
        : 'nothing';
  return { name, kind, choices, blank, shape: { ...(branches.length === 1 && branches[0]), ...shape } };
}

export const inputsOf = ({ properties = {}, required = [] }: Shape, seats: readonly string[]) =>
  Object.entries(properties).map(([name, shape]) => inputOf(name, shape, required.includes(name), seats));

/** A field's value, from what its control holds. A choice holds JSON. */
export function valueOf({ name, kind, blank }: Input, text: string): unknown {
  if (text === '' && blank !== 'text') return blank === 'null' ? null : undefined;
  if (kind === 'text') return text;
  if (kind === 'number') return Number(text);
  try {
    return JSON.parse(text);
  } catch {
    throw ownRefusal(w.notJson(name));
  }
}

/** A value of that shape, as a hint of what to type. */
export function exampleOf(whole: Shape): unknown {
  const [shape = {}] = branchesOf(whole.oneOf?.[0] ?? whole);
  const { type, properties = {}, items, prefixItems } = shape;
  if (type === 'array') return (prefixItems ?? (typeof items === 'object' ? [items] : [])).map(exampleOf);
  if (type === 'object')
    return Object.fromEntries(Object.entries(properties).map(([name, part]) => [name, exampleOf(part)]));
  return (
    choicesIn(shape)?.[0] ?? (type === 'string' ? '' : type === 'integer' || type === 'number' ? 0 : null)
  );
}
