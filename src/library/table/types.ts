import {
  GraphQLBoolean,
  GraphQLEnumType,
  GraphQLID,
  GraphQLInt,
  GraphQLList,
  GraphQLNonNull,
  GraphQLObjectType,
  GraphQLString,
  type GraphQLNamedType,
  type GraphQLOutputType,
  type GraphQLSchema,
} from 'graphql';
import type { ServedGame, Sight } from '../game/served.ts';
import { asSitter, heldSeats, seated, statusOf } from './status.ts';

const always = (type: GraphQLOutputType, description?: string) => ({
  type: new GraphQLNonNull(type),
  description,
});

/** A schema's games share these types, and the first with a table makes them. */
export function tableTypes(schema: GraphQLSchema) {
  const made = (['TableStatus', 'TableSeating', 'TakenSeat'] as const).map((name) => schema.getType(name));
  const isOurs = (type: GraphQLNamedType | undefined) => type?.extensions.ofTables === true;
  if (made.every(isOurs)) {
    const [status, seating, takenSeat] = made as [GraphQLEnumType, GraphQLObjectType, GraphQLObjectType];
    return { status, seating, takenSeat };
  }
  const extensions = { ofTables: true };
  const status = new GraphQLEnumType({
    name: 'TableStatus',
    extensions,
    values: {
      OPEN: { description: 'It takes another player.' },
      PLAYING: { description: 'It is full, or its game takes no more.' },
      OVER: {},
      ABANDONED: { description: 'It ended with no outcome, since nobody played on.' },
    },
  });
  const sitter = new GraphQLObjectType({
    name: 'TableSitter',
    fields: {
      seat: always(GraphQLString),
      name: always(GraphQLString),
      bot: always(GraphQLBoolean, 'Whether a bot plays the seat, as it also does for someone who has left.'),
      left: always(GraphQLBoolean),
      connected: always(
        GraphQLBoolean,
        'Whether they have a subscription to the table, on any node. It does not raise version, and may outlast a vanished phone by a minute.',
      ),
      rematch: always(GraphQLBoolean, 'Whether they have asked for one.'),
    },
  });
  const seating = new GraphQLObjectType({
    name: 'TableSeating',
    description: 'Who sits at a table, and how it stands.',
    extensions,
    fields: {
      status: always(status),
      min: always(GraphQLInt),
      max: always(GraphQLInt),
      seat: { type: GraphQLString, description: 'Whose view this is. Null for the public.' },
      sitters: {
        ...always(new GraphQLList(new GraphQLNonNull(sitter)), 'In the order of their seats.'),
        extensions: { listSize: 10 },
      },
      places: {
        type: new GraphQLList(new GraphQLNonNull(new GraphQLList(new GraphQLNonNull(GraphQLString)))),
        description: 'Once it is over: the seats from first to last. Those in one list have tied.',
        extensions: { listSize: 10 },
      },
      next: { type: GraphQLID, description: 'The code of its rematch, once someone has asked for one.' },
      awaited: always(GraphQLInt, 'At an open rematch: how many of the last players have yet to come.'),
      unlisted: always(GraphQLBoolean, 'Only its code leads to it.'),
      hasBot: always(GraphQLBoolean, 'Whether the game has a bot to add.'),
    },
  });
  const takenSeat = new GraphQLObjectType({
    name: 'TakenSeat',
    extensions,
    fields: {
      id: always(GraphQLID, "The table's code."),
      seat: always(GraphQLString),
      token: always(
        GraphQLString,
        'It plays this seat, here and at rematches, and ends when its sitter leaves.',
      ),
    },
  });
  return { status, seating, takenSeat };
}

export function seatingOf({ game, attendance }: ServedGame, { current: { id, state }, seat }: Sight) {
  const isOver = state.table?.endedAt !== undefined;
  const status = statusOf(game, state);
  return {
    status,
    min: game.table?.min,
    max: game.table?.max,
    seat,
    sitters: seated(game, state).map((each) => ({
      // A bot never took over from someone who stayed to the end.
      ...asSitter(game, { ...each, left: isOver ? each.quit : each.left }),
      left: each.left ?? false,
      connected: !each.left && attendance.has(id, each.id),
      rematch: each.rematch ?? false,
    })),
    places: state.places,
    next: state.table?.next,
    awaited: status === 'OPEN' ? heldSeats(state).seats.length : 0,
    unlisted: state.table?.number === undefined,
    hasBot: game.bot !== undefined,
  };
}
