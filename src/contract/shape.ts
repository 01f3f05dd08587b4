import { z } from 'zod';

/** A schema as JSON Schema, which is plain to walk and the same for any copy of Zod. */
export interface Shape {
  readonly type?: string | readonly string[];
  readonly properties?: Readonly<Record<string, Shape>>;
  readonly additionalProperties?: Shape | boolean;
  readonly required?: readonly string[];
  readonly items?: Shape | boolean;
  readonly prefixItems?: readonly Shape[];
  readonly maxItems?: number;
  readonly anyOf?: readonly Shape[];
  readonly oneOf?: readonly Shape[];
  readonly allOf?: readonly Shape[];
  readonly maxLength?: number;
  readonly pattern?: string;
  readonly format?: string;
  readonly const?: unknown;
  readonly enum?: readonly unknown[];
  readonly default?: unknown;
  readonly description?: string;
  readonly placar?: Mark;
  /** The name of its GraphQL type. */
  readonly typeName?: string;
  /** What `inputType` and `fromServer` leave on a shape. */
  readonly inputName?: string;
  readonly inputAbout?: string;
  readonly fromServer?: true;
}

/** What `playerName`, `instant` and the fields of ids leave on a shape. */
type Mark = 'name' | 'instant' | 'id';

/** Throws where JSON cannot hold such values, as with a Date or a Map, or the schema refers to itself. */
export function shapeOf(schema: z.ZodType, io: 'input' | 'output'): Shape {
  const whole = z.toJSONSchema(schema, { io, cycles: 'throw' });
  // A schema that has an id stands apart, and is put back where it is used.
  const inlined = (_key: string, value: unknown): unknown => {
    const { $ref, ...own } = (value ?? {}) as { $ref?: unknown };
    return typeof $ref === 'string' ? { ...whole.$defs?.[$ref.replace('#/$defs/', '')], ...own } : value;
  };
  return JSON.parse(JSON.stringify(whole, inlined)) as Shape;
}

const branchesOf = ({ anyOf = [], oneOf = [], allOf = [] }: Shape) => [...anyOf, ...oneOf, ...allOf];

export const isNullable = (shape: Shape): boolean =>
  [shape.type].flat().includes('null') || branchesOf(shape).some(isNullable);

/** Whether any words may stand here, so that an erasure can put its neutral name of 13 characters among them. */
export const isFreeText = (shape: Shape) =>
  [shape.type].flat().includes('string') &&
  (shape.enum ?? shape.const ?? shape.pattern ?? shape.format ?? shape.placar) === undefined &&
  (shape.maxLength ?? Infinity) >= 13;

/** The shape of a nullable value where it is not null. */
export function withoutNull(shape: Shape): Shape {
  const [only, second] = (shape.anyOf ?? []).filter(({ type }) => type !== 'null');
  if (only && !second) return withoutNull(only);
  const [type, other] = [shape.type].flat().filter((each) => each !== 'null');
  return other === undefined && type !== undefined ? { ...shape, type } : shape;
}

const orAny = (shape: Shape | boolean | undefined): Shape => (typeof shape === 'object' ? shape : {});

/** A copy of a value in which `change` has been given each part with its shape. An undefined field is left out. */
export function mapParts(
  shape: Shape,
  given: unknown,
  change: (part: unknown, shape: Shape) => unknown,
): unknown {
  const value = branchesOf(shape).reduce(
    (part, branch) => (part === null ? part : mapParts(branch, part, change)),
    change(given, shape),
  );
  if (Array.isArray(value))
    return value.map((item, index) =>
      mapParts(shape.prefixItems?.[index] ?? orAny(shape.items), item, change),
    );
  if (typeof value !== 'object' || value === null || value instanceof Date) return value;
  const { properties = {}, additionalProperties } = shape;
  return Object.fromEntries(
    Object.entries(value)
      .map(([key, field]): [string, unknown] => [
        key,
        mapParts(
          orAny(Object.hasOwn(properties, key) ? properties[key] : additionalProperties),
          field,
          change,
        ),
      ])
      .filter(([, field]) => field !== undefined),
  );
}
