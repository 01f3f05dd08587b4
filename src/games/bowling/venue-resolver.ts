import { FieldResolver, ID, Resolver } from 'type-graphql';
import { ServerInfo } from '#api/graphql/server-info.ts';
import type { BowlingSettings } from './settings.ts';

@Resolver(() => ServerInfo)
export class VenueResolver {
  constructor(private readonly settings: BowlingSettings) {}

  @FieldResolver(() => [ID], {
    description: "The venue's lanes, idle or not, as PLACAR_LANES names them. Any other lane works too.",
  })
  lanes(): readonly string[] {
    return this.settings.lanes;
  }
}
