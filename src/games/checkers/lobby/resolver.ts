import { Ctx, Query, Resolver, Root, Subscription } from 'type-graphql';
import { needs, Needs } from '#api/access/needs.ts';
import type { Context } from '#api/caller.ts';
import { Cost, ListSize } from '#api/graphql/cost.ts';
import { live } from '#api/graphql/live.ts';
import { StateSource } from '#api/live/state-source.ts';
import { lobbyKind, theLobby } from './kind.ts';
import { mostOpen } from './rules.ts';
import { ChallengeView, LobbyView } from './types.ts';

@Resolver()
export class LobbyResolver {
  @Query(() => [ChallengeView], {
    description:
      'The open ones, the oldest first. One with an opponent is shown to its two people and to staff.',
  })
  @ListSize(mostOpen)
  @Cost(2000)
  @Needs(needs.clubList('live'))
  async challenges(@Ctx() context: Context): Promise<ChallengeView[]> {
    const { state } = await context.caller.read(lobbyKind, theLobby);
    return new LobbyView(state, context.caller.permit).challenges(context);
  }

  @Subscription(() => LobbyView, {
    description:
      'The lobby as it stands, then after each change. A challenger learns of their match from accepted.',
    subscribe: live((_args: unknown, caller) => {
      const { permit } = caller;
      const viewer = permit.readsAll ? 'staff' : (permit.person ?? '');
      if (viewer) permit.rely();
      return new StateSource(
        caller.follow(lobbyKind, theLobby, viewer),
        ({ state }) => new LobbyView(state, permit),
      );
    }),
  })
  @Needs(needs.clubList('live'))
  lobby(@Root() lobby: LobbyView): LobbyView {
    return lobby;
  }
}
