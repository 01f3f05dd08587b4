import type { Action } from '#web/browser/hooks.ts';
import { mutate, ownRefusal, placar } from '#web/browser/placar.ts';
import {
  AttackDocument,
  CreateCharacterDocument,
  CreateThingDocument,
  DeclineInvitationDocument,
  HealDocument,
  InviteToGuildDocument,
  JoinGuildDocument,
  LeaveGuildDocument,
  LevelUpDocument,
  MoveCharacterDocument,
  NewArenaRoundDocument,
  RemoveFromArenaDocument,
  RespawnDocument,
  type Fighter,
} from '#web/generated/graphql.ts';
import type { Entity, Point } from './entities.ts';
import { t } from './words.ts';

/** Sent again after a lost connection, a call might meet another round, or a target who has fallen and come back. */
export const inFight = () => placar.intend({ once: true });

/** The calls of one arena, made as `actor`. */
export function deedsOf(action: Action, arena: string, actor: string) {
  const send = <Result, Variables>(...call: Parameters<typeof mutate<Result, Variables>>) =>
    action.act(() => mutate(...call));
  const as = { arena, actor };
  const fight: typeof send = (document, variables) => action.act(() => inFight().mutate(document, variables));
  return {
    createCharacter: (name: string, position: Point, fighter: Fighter, level: number) =>
      send(CreateCharacterDocument, { arena, name, position, fighter, level }),
    createThing: (name: string, position: Point, health: number) =>
      send(CreateThingDocument, { arena, name, position, health }),
    move: (to: Point) => fight(MoveCharacterDocument, { ...as, to }),
    attack: ({ id: target }: Entity, amount: number) => fight(AttackDocument, { ...as, target, amount }),
    async heal({ id: target, name }: Entity, amount: number) {
      const done = await fight(HealDocument, { ...as, target, amount });
      if (done?.heal.healed === 0) action.refuse(ownRefusal(t.unhurt(name)));
    },
    respawn: () => send(RespawnDocument, as),
    join: (guild: string) => send(JoinGuildDocument, { ...as, guild }),
    leave: (guild: string) => send(LeaveGuildDocument, { ...as, guild }),
    invite: (guild: string, { id: invitee }: Entity) =>
      send(InviteToGuildDocument, { ...as, guild, invitee }),
    decline: (guild: string) => send(DeclineInvitationDocument, { ...as, guild }),
    levelUp: () => send(LevelUpDocument, as),
    remove: ({ id }: Entity) => send(RemoveFromArenaDocument, { arena, actor: id }),
    newRound: (ifRound: number) => send(NewArenaRoundDocument, { arena, ifRound }),
  };
}

export type Deeds = ReturnType<typeof deedsOf>;
