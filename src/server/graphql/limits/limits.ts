import { Refusal, Refused } from '#contract/refusal.ts';

const limit = (max: number, message: string) => ({ max, message });
const advice = 'Ask for fewer fields, smaller pages or fewer lists inside lists.';

/** Each limit on a GraphQL operation, with its refusal, in which # stands for the value. */
export const limits = {
  queryLength: limit(256_000, 'A query may have # characters. Send long values as variables.'),
  queryLines: limit(5000, 'A query may have # lines.'),
  tokens: limit(10_000, 'A query may have # tokens.'),
  nesting: limit(32, 'Brackets in a query, and values in its variables, may be nested # deep.'),
  expandedTokens: limit(30_000, 'A query may have # tokens once its fragments are written out.'),
  repeats: limit(20_000, 'The query repeats fields or fragments so often that it needs over # comparisons.'),
  depth: limit(20, 'Fields may be nested # deep.'),
  introspectionDepth: limit(2, "Introspection may nest a type's lists # deep."),
  rootFields: limit(100, 'An operation may have # root fields.'),
  variableValues: limit(10_000, 'Variables may hold # values.'),
  cost: limit(1_250_000, `An operation may cost #, and this one can cost more. ${advice}`),
  worstCaseCost: limit(50_000_000, `With every list full, this operation would cost over #. ${advice}`),
  resultCost: limit(1_250_000, `A result may cost #, and this one costs more. ${advice}`),
  operationId: limit(128, "An operation's id may have # characters."),
  operationsInFlight: limit(1000, 'A socket may have # queries and mutations in flight.'),
  subscriptions: limit(500, 'A socket may have # subscriptions.'),
  subscriptionVariables: limit(8000, "A subscription's variables and extensions may have # characters."),
  subscriptionBytes: limit(1_000_000, "The messages that began a socket's subscriptions may total # bytes."),
};

export type LimitName = keyof typeof limits;

export function exceeded(name: LimitName): Refused {
  const { max, message } = limits[name];
  const worded = message.replace('#', max.toLocaleString('en'));
  return new Refused(new Refusal('LIMIT_EXCEEDED', worded, { limit: name, max }));
}

export function enforce(name: LimitName, value: number): void {
  if (value > limits[name].max) throw exceeded(name);
}
