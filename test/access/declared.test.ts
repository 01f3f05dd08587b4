import 'reflect-metadata';
import { Query, Resolver } from 'type-graphql';
import { Catalogue } from '../../src/api/catalogue.ts';
import { readConfig } from '../../src/config.ts';
import { modules } from '../../src/modules.ts';
import { buildSchema } from '../../src/server/graphql/schema.ts';

test('a root field that declares no need stops the start', () => {
  @Resolver()
  class Careless {
    @Query(() => Boolean)
    peek() {
      return true;
    }
  }
  const all = [...modules, { name: 'careless', shared: true, kinds: [], resolvers: [Careless] }];
  expect(() => buildSchema(new Catalogue(all), readConfig({}, {}, all))).toThrow(
    'Query.peek does not declare what it needs',
  );
});
