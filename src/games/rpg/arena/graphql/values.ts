import { Field, Float, ObjectType, registerEnumType } from 'type-graphql';
import { ranges, type Fighter } from '../rules/index.ts';

export const FighterEnum = { MELEE: 'MELEE', RANGED: 'RANGED' } satisfies { [F in Fighter]: F };

registerEnumType(FighterEnum, {
  name: 'Fighter',
  description: 'How a character fights, which sets how far its attacks reach.',
  valuesConfig: {
    MELEE: { description: `Reaches ${ranges.MELEE} m.` },
    RANGED: { description: `Reaches ${ranges.RANGED} m.` },
  },
});

@ObjectType({ simpleResolvers: true, description: 'A place in an arena, in metres.' })
export class Point {
  @Field(() => Float)
  x!: number;

  @Field(() => Float)
  y!: number;
}
