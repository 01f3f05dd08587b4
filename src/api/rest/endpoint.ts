import type { Refusal } from '#contract/refusal.ts';
import type { Need } from '../access/needs.ts';
import type { Caller } from '../caller.ts';
import type { Body } from './body.ts';

export interface RestRequest {
  readonly caller: Caller;
  /** A parameter of the route's path. */
  readonly param: (name: string) => string;
  /** The parameters after the path's question mark. */
  readonly query: () => unknown;
  /** The header as it was sent. `requestIdOf` reads it. */
  readonly idempotencyKey: string | undefined;
  readonly body: () => Promise<Body>;
  /** In place of `body`, where that is a file. */
  readonly file: (encoding?: string) => Promise<string>;
}

export interface Reply {
  /** 200 unless given. */
  readonly status?: number;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: unknown;
  /** In place of a JSON body: text that is sent as it is made. */
  readonly chunks?: AsyncIterable<string> | Iterable<string>;
}

/** An OpenAPI operation. `refuses` has the statuses of its refusals, besides those that every path has. */
export interface Operation {
  readonly operationId: string;
  readonly summary: string;
  readonly parameters?: readonly object[];
  readonly requestBody?: object;
  readonly responses: object;
  readonly refuses: readonly (400 | 404 | 409 | 413 | 422)[];
}

/** One method of a REST path. They are tried in order, and a GET also takes HEAD. */
export interface Endpoint {
  readonly route: `${'GET' | 'HEAD' | 'POST' | 'DELETE'} /${string}`;
  readonly needs: Need<RestRequest>;
  /** Without it, the OpenAPI document leaves it out. */
  readonly api?: Operation;
  /** Where a refusal is not worded as a problem. `status` is set where its code has one, and is then to be used. */
  readonly refusals?: { readonly schema: object; word(refusal: Refusal, status: number | undefined): Reply };
  answer(request: RestRequest): Promise<Reply> | Reply;
}

/** A module's own refusal codes, each with its status. */
export type Statuses = Readonly<Record<string, number>>;
