import {
  GraphQLNonNull,
  type GraphQLFieldConfigMap,
  type GraphQLObjectType,
  type GraphQLScalarType,
} from 'graphql';
import { z } from 'zod';
import type { CommandSpec, CommandTable, Fields, Given } from '#contract/commands.ts';
import { anyId, optional } from '#contract/fields.ts';
import { shapeOf, type Shape } from '#contract/shape.ts';
import { needs, type Need } from '../access/needs.ts';
import type { Caller, Context } from '../caller.ts';
import { capital, type OutputClass, type ShapeTypes } from './shape-types.ts';

const usualRequestId = optional(anyId).describe(
  'Makes the call safe to repeat: 1 to 128 characters, best a UUID. A repeat changes nothing.',
);

type Arguments<Input extends z.ZodRawShape> = Given<Fields<Input>> & { readonly requestId?: string | null };

/** A root mutation. `mutationsOf` makes those of a table of commands, and `mutation` one of several steps. */
export interface Mutation<Input extends z.ZodRawShape = z.ZodRawShape> {
  readonly about?: string | undefined;
  /** Its arguments, besides `requestId`. The commands that it gives are what checks them. */
  readonly input: Input;
  readonly needs: Need<Arguments<Input>>;
  readonly gives: OutputClass | GraphQLObjectType | GraphQLScalarType;
  /** As `@Cost`. */
  readonly cost?: number | undefined;
  run(args: Arguments<Input>, caller: Caller): unknown;
}

export type Mutations = Readonly<Record<string, Mutation>>;

export const mutation = <Input extends z.ZodRawShape>(spec: Mutation<Input>) => spec as Mutation;

/** How one command's mutation is answered. `Done` is what comes of giving the command. */
export interface Answer<Done, Args = unknown> extends Pick<Mutation, 'gives' | 'cost'> {
  /** In place of the kind's usual `place`. */
  readonly place?: z.ZodRawShape | undefined;
  /** In place of the need that its rank implies. */
  readonly needs?: Need<Args>;
  /** `send` gives the command, with any fields that the server adds. */
  run(send: (added?: object) => Promise<Done>, args: Args, caller: Caller): unknown;
}

interface Serving<Table extends CommandTable, Place extends z.ZodRawShape, Done> {
  /** The arguments that say which stream is meant. */
  readonly place: Place;
  /** Gives a command: the mutation's `args` with the command's name as `type`, in place of any argument of that name. */
  send(
    caller: Caller,
    call: Arguments<Place> & { readonly type: keyof Table & string },
    args: Arguments<Place>,
  ): Promise<Done>;
  /** The answer of a command that has none of its `own`. */
  usual(spec: CommandSpec): Answer<Done>;
  readonly own?: { readonly [Type in keyof Table]?: Answer<Done, Arguments<Table[Type]['input'] & Place>> };
  /** Refuses the ids that a command `names`, unless each is a person's. */
  findPeople?(caller: Caller, ids: readonly (string | null | undefined)[]): Promise<unknown>;
}

/** A mutation for each command of a table. */
export function mutationsOf<Table extends CommandTable, Place extends z.ZodRawShape, Done>(
  table: Table,
  serving: Serving<Table, Place, Done>,
): Mutations {
  const served = Object.entries(table).filter(([, spec]) => spec.mutation !== false);
  return Object.fromEntries(
    served.map(([type, spec]) => {
      const own = serving.own as Partial<Record<string, Answer<Done>>> | undefined;
      const answer = own?.[type] ?? serving.usual(spec);
      const place = answer.place ?? serving.place;
      const run = (args: object, caller: Caller) =>
        answer.run(
          (added) => serving.send(caller, Object.assign({}, args, added, { type }) as never, args as never),
          args,
          caller,
        );
      const made: Mutation = {
        about: spec.about,
        // The place's arguments come first, and stand in for any field of the same name.
        input: { ...place, ...spec.input, ...place },
        needs: answer.needs ?? needs.command(spec),
        gives: answer.gives,
        cost: answer.cost,
        run: spec.names
          ? async (args, caller) => {
              await serving.findPeople?.(caller, spec.names?.(args) ?? []);
              return run(args, caller);
            }
          : run,
      };
      return [typeof spec.mutation === 'string' ? spec.mutation : type, made];
    }),
  );
}

/** Working these out is most of building a schema, and a process may start many servers. */
const shapes = new WeakMap<Mutation, Shape>();

function argumentsOf(spec: Mutation): Shape {
  const { requestId = usualRequestId, ...input } = spec.input;
  const shape = shapes.get(spec) ?? shapeOf(z.object({ ...input, requestId }), 'input');
  shapes.set(spec, shape);
  return shape;
}

/** Mutations as graphql-js takes them. */
export function mutationFields(all: Mutations, types: ShapeTypes): GraphQLFieldConfigMap<unknown, Context> {
  const fields: GraphQLFieldConfigMap<unknown, Context> = {};
  for (const [name, each] of Object.entries(all)) {
    fields[name] = {
      description: each.about,
      args: types.arguments(argumentsOf(each), capital(name)),
      type: new GraphQLNonNull(typeof each.gives === 'function' ? types.ofClass(each.gives) : each.gives),
      extensions: { needs: each.needs, cost: each.cost },
      resolve: (_root, args: Arguments<z.ZodRawShape>, { caller }) => each.run(args, caller),
    };
  }
  return fields;
}
