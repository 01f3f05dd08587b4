import { z } from 'zod';
import type { CommandSpec } from '#contract/commands.ts';
import { shapeOf, withoutNull } from '#contract/shape.ts';
import { sharedCodes } from '#contract/refusal.ts';
import type { Endpoint, Statuses } from './endpoint.ts';

export const text = { type: 'string' };
export const integer = { type: 'integer' };
export const orNull = (schema: object) => ({ anyOf: [schema, { type: 'null' }] });
export const listOf = (items: object) => ({ type: 'array', items });

/** An object with exactly these keys. */
export function exactly(required: Record<string, object>, optional: Record<string, object> = {}) {
  return {
    type: 'object',
    properties: { ...required, ...optional },
    required: Object.keys(required),
    additionalProperties: false,
  };
}

export const reply = (description: string, schema: object, type = 'application/json') => ({
  description,
  content: { [type]: { schema } },
});

export const csvReply = reply('UTF-8, with a byte-order mark.', text, 'text/csv');

/** A request's body. Other keys are ignored. */
export function body(required: Record<string, object>, optional: Record<string, object> = {}) {
  const schema = { ...exactly(required, optional), additionalProperties: true };
  return {
    required: true,
    content: { 'application/json': { schema }, 'application/x-www-form-urlencoded': { schema } },
  };
}

/** A command's fields as a request's body. Those that the path gives, and `more`, may be there too. */
export function bodyOf({ input }: CommandSpec, more: Record<string, object>) {
  const { properties = {}, required = [] } = shapeOf(z.object(input), 'input');
  const given = Object.entries(properties).filter(([key, { fromServer }]) => !fromServer && !(key in more));
  const schemas = (needed: boolean) =>
    Object.fromEntries(
      given
        .filter(([key]) => required.includes(key) === needed)
        .map(([key, field]) => [
          key,
          { ...withoutNull(field), description: field.description, placar: undefined },
        ]),
    );
  return body(schemas(true), { ...schemas(false), ...more });
}

export const parameter = (
  place: 'path' | 'query' | 'header',
  name: string,
  description: string,
  schema: object = text,
) => ({
  in: place,
  name,
  description,
  required: place === 'path',
  schema,
});

export const idempotencyKey = parameter(
  'header',
  'Idempotency-Key',
  'Makes the call safe to repeat. It may be in quotes.',
  {
    ...text,
    minLength: 1,
    maxLength: 128,
  },
);

export const separator = parameter('query', 'separator', 'What goes between columns.', {
  enum: ['comma', 'semicolon'],
});

/** A problem that has a shared code, or one of a module's own. */
const problemSchema = (own: object) =>
  exactly({
    type: text,
    title: text,
    status: integer,
    detail: text,
    code: { enum: [...sharedCodes, ...Object.keys(own)] },
    details: { type: 'object' },
  });

const meanings = {
  400: 'Bad input, or an illegal move.',
  401: 'The key or token is missing, wrong or expired.',
  403: 'The token, or the calling site, may not do this.',
  404: 'There is no such game.',
  409: 'The Idempotency-Key was used for a different call, or the game cannot take this call now.',
  413: 'The body is over 64 kB, or a file over 1 MB.',
  422: 'Against the rules.',
  429: 'Too many calls. Try again after Retry-After.',
  503: 'The outcome is unknown. Send the call again with the same Idempotency-Key.',
};

export function openApiDocument(
  version: string,
  modules: readonly { readonly endpoints?: readonly Endpoint[]; readonly refusals?: Statuses }[],
): object {
  const paths: Record<string, object> = {};
  for (const { endpoints = [], refusals: codes = {} } of modules)
    for (const { route, api, refusals } of endpoints) {
      if (!api) continue;
      const [method = '', path = ''] = route.replace(/:(\w+)/g, '{$1}').split(' ');
      const { refuses, ...operation } = api;
      const responses: Record<number, object> = { ...api.responses };
      for (const status of [...refuses, 401, 403, 429, 503] as const)
        responses[status] = refusals
          ? reply(meanings[status], refusals.schema)
          : reply(meanings[status], problemSchema(codes), 'application/problem+json');
      paths[path] = { ...paths[path], [method.toLowerCase()]: { ...operation, responses } };
    }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Placar',
      version,
      description: 'The REST paths. GraphQL is at /graphql.',
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    security: [{}, { bearer: [] }],
    components: {
      securitySchemes: {
        bearer: {
          type: 'http',
          scheme: 'bearer',
          description: 'The operator key or a token, where the server has a key.',
        },
      },
    },
    paths,
  };
}
