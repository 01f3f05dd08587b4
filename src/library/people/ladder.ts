import { GraphQLNonNull, type GraphQLObjectType, type GraphQLSchema } from 'graphql';
import { needs } from '#api/access/needs.ts';
import type { Paging } from '#api/graphql/paging.ts';
import { pathTo } from '#contract/page-path.ts';
import { PersonView } from '#people/person/types.ts';
import { ladderPage } from '#people/ratings/find.ts';
import { pageArgs, type Field } from '../game/types.ts';
import { pages } from '../pages.ts';
import { ladderOf } from './rating.ts';
import { GameRating, type GameRung } from './types.ts';

/** The query for the ladder of a rated game. */
export const ladderField = (game: string, schema: GraphQLSchema): Field<Paging> => ({
  type: new GraphQLNonNull(schema.getType('GameRungConnection') as GraphQLObjectType),
  description: 'Everyone who has a rating in this game, the strongest first.',
  args: pageArgs,
  extensions: { needs: needs.screenOr(pathTo(pages.gameLadder, game), needs.clubList('history')) },
  resolve: (_root, paging, { caller }) =>
    ladderPage(caller, ladderOf(game), paging, (person, rating): Readonly<GameRung> => ({
      person: new PersonView(person),
      rating: new GameRating(person.id, game, rating, caller.node.now()),
    })),
});
