import { ArgsType, Field, ID } from 'type-graphql';

/** The argument that every mutation has. */
@ArgsType()
export class RequestArgs {
  @Field(() => ID, {
    nullable: true,
    description: 'Makes the call safe to repeat: 1 to 128 characters, best a UUID. A repeat changes nothing.',
  })
  requestId?: string | null;
}
