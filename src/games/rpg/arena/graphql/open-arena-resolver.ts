import { Args, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Context } from '#api/caller.ts';
import { orThrow } from '#contract/refusal.ts';
import { issue, toGrant } from '#people/grant/calls.ts';
import { usualCap } from '#people/grant/kind.ts';
import { Grant } from '#people/grant/types.ts';
import { enter } from '../entry.ts';
import { arenaKind } from '../kind.ts';
import { EnterArgs, GrantEntryArgs, NewRoundArgs, SetRulesArgs } from './args.ts';
import { ArenaEntry } from './results.ts';
import { Arena } from './views.ts';

/** Opening an arena to strangers: its rules, its rounds and the way in. */
@Resolver()
export class OpenArenaResolver {
  @Mutation(() => Arena, { description: 'Sets the rules, which hold from the next call. It moves nobody.' })
  async setArenaRules(
    @Args(() => SetRulesArgs) { arena, requestId, ...change }: SetRulesArgs,
    @Ctx() { caller }: Context,
  ): Promise<Arena> {
    return new Arena(await caller.execute(arenaKind, arena, { type: 'setArenaRules', ...change }, requestId));
  }

  @Mutation(() => Arena, {
    description:
      'Mends every character and thing, spreads the characters over the field and empties the standings. Guilds and links stay.',
  })
  async newArenaRound(
    @Args(() => NewRoundArgs) { arena, requestId, ifRound }: NewRoundArgs,
    @Ctx() { caller }: Context,
  ): Promise<Arena> {
    return new Arena(await caller.execute(arenaKind, arena, { type: 'newArenaRound', ifRound }, requestId));
  }

  @Mutation(() => Grant, { description: 'A token that can only enter that arena, and watch it.' })
  grantEntry(@Args(() => GrantEntryArgs) args: GrantEntryArgs, @Ctx() { caller }: Context): Promise<Grant> {
    toGrant(caller);
    const place = orThrow(arenaKind.streamId(args.arena));
    const terms = { ...args, cap: args.cap ?? usualCap };
    return issue(caller, { game: arenaKind.name, place, readOnly: true, entry: true }, terms);
  }

  @Mutation(() => ArenaEntry, {
    description: "Makes a level 1 character at a place of the server's choice. It takes an entry token.",
  })
  enterArena(
    @Args(() => EnterArgs) { arena, requestId, name, fighter }: EnterArgs,
    @Ctx() { caller }: Context,
  ): Promise<ArenaEntry> {
    return enter(caller, arena, { name, fighter }, requestId);
  }
}
