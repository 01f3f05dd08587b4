import { inspect } from 'node:util';

/** By its prototype's depth, which is the same for an object of any realm. */
function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value) as object | null;
  if (Array.isArray(value)) return Array.isArray(prototype);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

/**
 * A frozen copy that is what storing the value as JSON would give back: it has no undefined field, and no part in two
 * places. It throws where JSON would lose more than that, in words that `subject` begins. A field that it shares with an
 * `earlier` copy is not copied again.
 */
export function plainCopy<T>(whole: T, subject: string, earlier?: unknown): T {
  if (whole === earlier && whole !== undefined) return whole;
  const path: (string | number)[] = [];
  const holders: object[] = [];

  function refuse(what: string): never {
    const where = path.length > 0 ? ` at ${path.join('.')}` : '';
    throw new Error(
      `${subject} has ${what}${where}, which cannot be stored as JSON. Use plain objects, arrays, text, finite numbers, booleans and null`,
    );
  }

  function copyAt(key: string | number, part: unknown): unknown {
    if (typeof part === 'string') return part;
    path.push(key);
    const made = copy(part);
    path.pop();
    return made;
  }

  const isKept = (key: string, field: unknown) =>
    typeof field === 'object' && field === (earlier as Record<string, unknown> | null | undefined)?.[key];

  function fieldsOf(value: object): object {
    // A spread keeps a key called __proto__ as a field, which assigning it to a new object would not.
    const made: Record<string, unknown> = { ...value };
    if (Object.getOwnPropertySymbols(made).length > 0) refuse('a symbol for a key');
    for (const key of Object.keys(made)) {
      const field = made[key];
      if (field === undefined) Reflect.deleteProperty(made, key);
      else if (!(value === whole && isKept(key, field))) made[key] = copyAt(key, field);
    }
    return made;
  }

  function copy(value: unknown): unknown {
    if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
    // Adding 0 turns -0 into 0.
    if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
    if (typeof value !== 'object') refuse(inspect(value));
    if (!isPlain(value)) refuse(`an instance of ${value.constructor.name}`);
    if (holders.includes(value)) refuse('a part that contains itself');
    holders.push(value);
    const made = Array.isArray(value)
      ? [...(value as unknown[])].map((item, index) => copyAt(index, item))
      : fieldsOf(value);
    holders.pop();
    return Object.freeze(made);
  }

  return copy(whole) as T;
}

/** States are shared by all who read them, so rules that change one in place must fail. */
export function freeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}
