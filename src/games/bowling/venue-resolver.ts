import { FieldResolver, ID, Resolver } from 'type-graphql';
import { ServerInfo } from '#api/graphql/server-info.ts';
import type { BowlingSettings } from './settings.ts';

@Resolver(() => ServerInfo)
export class VenueResolver {
  constructor(private readonly settings: BowlingSettings) {}

  @FieldResolver(() => [ID], {
    description:
      "The venue's lanes, idle or not, as PLACAR_LANES names them. A game can be opened on any other lane too, but not moved to one.",
  })
  lanes(): readonly string[] {
    return this.settings.lanes;
  }
}
