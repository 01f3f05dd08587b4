import { Field, Float, ObjectType } from 'type-graphql';
import { enumOf } from '#api/graphql/enums.ts';
import { ranges, type Fighter } from '../rules/index.ts';

export const FighterEnum = enumOf<Fighter>(
  'Fighter',
  'How a character fights, which sets how far its attacks reach.',
  {
    MELEE: `Reaches ${ranges.MELEE} m.`,
    RANGED: `Reaches ${ranges.RANGED} m.`,
  },
);

@ObjectType({ simpleResolvers: true, description: 'A place in an arena, in metres.' })
export class Point {
  @Field(() => Float)
  x!: number;

  @Field(() => Float)
  y!: number;
}
