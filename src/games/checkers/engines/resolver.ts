import { FieldResolver, Resolver } from 'type-graphql';
import { ServerInfo } from '#api/graphql/server-info.ts';
import type { CheckersSettings } from '../settings.ts';
import { engineNames } from './programs.ts';

@Resolver(() => ServerInfo)
export class EnginesResolver {
  constructor(private readonly settings: CheckersSettings) {}

  @FieldResolver(() => [String], {
    description: 'The names in PLACAR_ENGINES: other programs that can play international draughts here.',
  })
  engines(): string[] {
    return engineNames(this.settings);
  }
}
