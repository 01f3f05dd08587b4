import { registerEnumType } from 'type-graphql';

/** Registers an enum whose values are their own names: a list of them, or each with what it means. */
export function enumOf<Value extends string>(
  name: string,
  description: string | undefined,
  values: readonly Value[] | Record<Value, string | undefined>,
): object {
  const entries: [string, string?][] = Array.isArray(values)
    ? values.map((value: string) => [value])
    : Object.entries(values);
  const type = Object.fromEntries(entries.map(([value]) => [value, value]));
  const valuesConfig = Object.fromEntries(
    entries.map(([value, meaning]) => [value, { description: meaning }]),
  );
  registerEnumType(type, { name, description, valuesConfig });
  return type;
}
