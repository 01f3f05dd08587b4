import { GraphQLEnumType, GraphQLObjectType, GraphQLSchema } from 'graphql';
import { buildSchemaSync, type PubSub } from 'type-graphql';
import { refuseTwins, type Catalogue } from '#api/catalogue.ts';
import { DeletedResolver } from '#api/graphql/deleted.ts';
import { EventsResolver } from '#api/graphql/events.ts';
import { nameGames } from '#api/graphql/game-enum.ts';
import { mutationFields } from '#api/graphql/mutations.ts';
import { ServerResolver } from '#api/graphql/server-info.ts';
import { ShapeTypes } from '#api/graphql/shape-types.ts';
import type { ResolverClass } from '#api/module.ts';
import { hasPrivateHistory, type Config } from '#config.ts';
import { withFieldsOf } from './added-fields.ts';
import { checkNeeds } from './declared-access.ts';
import { meterFields } from './limits/metered-fields.ts';

/** type-graphql insists on one, though every subscription here has its own `subscribe`. */
const unusedPubSub = {} as PubSub;

type Given = Pick<Config, 'publicUrl' | 'apiKey' | 'private' | 'privateHistory' | 'ofModules'>;

export function buildSchema(catalogue: Catalogue, config: Given): GraphQLSchema {
  nameGames(catalogue.games);
  const resolvers = makeResolvers(catalogue, config);
  const named = catalogue.served.flatMap((module) =>
    Object.entries(module.mutations?.(config.ofModules[module.name] as never) ?? {}),
  );
  refuseTwins(
    'mutation',
    named.map(([name]) => name),
  );
  const decorated = buildSchemaSync({
    resolvers: [...resolvers.keys()] as [ResolverClass],
    container: { get: (resolver: ResolverClass) => resolvers.get(resolver) },
    orphanedTypes: [
      ...named.flatMap(([, { gives }]) => (typeof gives === 'function' ? [gives] : [])),
      ...catalogue.served.flatMap(({ types = [] }) => types),
    ],
    pubSub: unusedPubSub,
    validate: false,
    skipCheck: true,
  });
  const fields = mutationFields(Object.fromEntries(named), new ShapeTypes(decorated));
  const own = new GraphQLSchema({
    ...decorated.toConfig(),
    mutation: new GraphQLObjectType({ name: 'Mutation', fields }),
  });
  const schema = catalogue.served.reduce(withFieldsOf, own);
  // No field has this type, so type-graphql would leave it out.
  const errorCode = new GraphQLEnumType({
    name: 'ErrorCode',
    description:
      "A refused call's extensions.code. Its extensions.details holds the values that the message names.",
    values: Object.fromEntries(catalogue.errorCodes.map((code) => [code, {}])),
  });
  checkNeeds(schema);
  meterFields(schema);
  const built = schema.toConfig();
  return new GraphQLSchema({ ...built, types: [...built.types, errorCode] });
}

function makeResolvers(catalogue: Catalogue, config: Given): Map<ResolverClass, object> {
  const games = catalogue.games.map(({ name }) => name);
  const { publicUrl, private: privateReads } = config;
  const privateHistory = hasPrivateHistory(config);
  const made = new Map<ResolverClass, object>([
    [DeletedResolver, new DeletedResolver()],
    [EventsResolver, new EventsResolver()],
    [ServerResolver, new ServerResolver({ games, publicUrl, privateReads, privateHistory })],
  ]);
  for (const module of catalogue.all) {
    const own = catalogue.served.includes(module) ? module.resolvers : [];
    for (const Resolver of [...own, ...(module.sharedResolvers ?? [])])
      made.set(Resolver, new Resolver(config.ofModules[module.name] as never));
  }
  return made;
}
