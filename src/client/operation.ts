import type { Refusal } from './refusal.ts';

/** The text of an operation: a string, or GraphQL Code Generator's `TypedDocumentString`, which brings its types. */
export interface Operation<Result, Variables> {
  readonly length: number;
  readonly __apiType?: (variables: Variables) => Result;
  toString(): string;
}

export interface QueryOptions {
  /** Withdraws the query. */
  readonly signal?: AbortSignal;
  /** The connection is lost, or the server is busy. The query will be sent again. */
  readonly lost?: (refusal?: Refusal) => void;
}

export interface Subscriber<Result, Variables> {
  readonly next: (result: Result) => void;
  /** The connection is lost, or the server is busy. The subscription will be started again. */
  readonly lost?: (refusal?: Refusal) => void;
  readonly refused: (refusal: Refusal) => void;
  /** The variables that go on from a result, such as its cursor, for when the subscription is started again. */
  readonly resume?: (result: Result) => Partial<Variables>;
  /** A refusal does not end the subscription, which starts afresh after a while. For a screen that nobody attends. */
  readonly retryRefused?: boolean;
}
