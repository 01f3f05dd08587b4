import { FieldResolver, Resolver } from 'type-graphql';
import { ServerInfo } from '#api/graphql/server-info.ts';
import type { CheckersSettings } from './settings.ts';

@Resolver(() => ServerInfo)
export class HintsResolver {
  constructor(private readonly settings: CheckersSettings) {}

  @FieldResolver(() => Boolean, {
    description:
      'True when bestMove is for the operator and the desk alone. mayAskComputer answers for the caller.',
  })
  privateHints(): boolean {
    return this.settings.privateHints ?? false;
  }
}
