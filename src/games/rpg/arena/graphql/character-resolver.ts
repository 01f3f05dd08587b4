import { Args, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Caller, Context } from '#api/caller.ts';
import { arenaKind } from '../kind.ts';
import type { Command } from '../rules/index.ts';
import {
  AttackArgs,
  CharacterArgs,
  GuildArgs,
  HealArgs,
  InviteArgs,
  LevelUpArgs,
  MoveCharacterArgs,
} from './args.ts';
import { AttackResult, HealResult } from './results.ts';
import { characterOf, targetOf } from './subject.ts';
import { Arena, Character } from './views.ts';

async function deed(caller: Caller, type: Command['type'], { arena, requestId, ...args }: CharacterArgs) {
  return characterOf(await caller.execute(arenaKind, arena, { type, ...args }, requestId), args.character);
}

/** What a character can do. */
@Resolver()
export class CharacterResolver {
  @Mutation(() => AttackResult, {
    description:
      'Damages a thing, or another character who is no ally, within range. A character 5 or more levels ' +
      'above the attacker takes half, and one 5 or more below takes one and a half.',
  })
  async attack(
    @Args(() => AttackArgs) { arena, requestId, ...args }: AttackArgs,
    @Ctx() { caller }: Context,
  ): Promise<Readonly<AttackResult>> {
    const outcome = await caller.execute(arenaKind, arena, { type: 'attack', ...args }, requestId);
    const damage = outcome.event?.type === 'Attacked' ? outcome.event.damage : 0;
    return { damage, target: await targetOf(outcome, args.target), arena: new Arena(outcome) };
  }

  @Mutation(() => HealResult, {
    description: 'Gives health to the healer or to a living ally, at any distance.',
  })
  async heal(
    @Args(() => HealArgs) { arena, requestId, ...args }: HealArgs,
    @Ctx() { caller }: Context,
  ): Promise<Readonly<HealResult>> {
    const outcome = await caller.execute(arenaKind, arena, { type: 'heal', ...args }, requestId);
    const healed = outcome.event?.type === 'Healed' ? outcome.event.healed : 0;
    return {
      healed,
      target: await characterOf(outcome, args.target ?? args.healer),
      arena: new Arena(outcome),
    };
  }

  @Mutation(() => Character, {
    description: 'Puts a character at a point: any, however far away, unless the arena has rules.',
  })
  moveCharacter(
    @Args(() => MoveCharacterArgs) args: MoveCharacterArgs,
    @Ctx() { caller }: Context,
  ): Promise<Character> {
    return deed(caller, 'moveCharacter', args);
  }

  @Mutation(() => Character, { description: "Raises a character's level. Its health stays as it is." })
  levelUp(@Args(() => LevelUpArgs) args: LevelUpArgs, @Ctx() { caller }: Context): Promise<Character> {
    return deed(caller, 'levelUp', args);
  }

  @Mutation(() => Character, {
    description: 'Joins a guild, founding it if need be. Joining twice changes nothing.',
  })
  joinGuild(@Args(() => GuildArgs) args: GuildArgs, @Ctx() { caller }: Context): Promise<Character> {
    return deed(caller, 'joinGuild', args);
  }

  @Mutation(() => Character, {
    description: 'Leaves a guild. Leaving one that it is not in changes nothing.',
  })
  leaveGuild(@Args(() => GuildArgs) args: GuildArgs, @Ctx() { caller }: Context): Promise<Character> {
    return deed(caller, 'leaveGuild', args);
  }

  @Mutation(() => Character, {
    description:
      'Under rules, a guild that has members is joined only after one of them has invited. It gives the one who invites.',
  })
  inviteToGuild(@Args(() => InviteArgs) args: InviteArgs, @Ctx() { caller }: Context): Promise<Character> {
    return deed(caller, 'inviteToGuild', args);
  }

  @Mutation(() => Character, { description: 'Takes away an invitation that the character has.' })
  declineInvitation(@Args(() => GuildArgs) args: GuildArgs, @Ctx() { caller }: Context): Promise<Character> {
    return deed(caller, 'declineInvitation', args);
  }

  @Mutation(() => Character, {
    description:
      'Where the rules allow it: the same character, at full health, somewhere else. For the living it changes nothing.',
  })
  respawn(@Args(() => CharacterArgs) args: CharacterArgs, @Ctx() { caller }: Context): Promise<Character> {
    return deed(caller, 'respawn', args);
  }
}
