import type { Action } from '#web/browser/hooks.ts';
import { mutate, ownRefusal, placar } from '#web/browser/placar.ts';
import {
  AttackDocument,
  ClearArenaDocument,
  CreateCharacterDocument,
  CreateThingDocument,
  DeclineInvitationDocument,
  HealDocument,
  InviteToGuildDocument,
  JoinGuildDocument,
  LeaveArenaDocument,
  LeaveGuildDocument,
  LevelDownDocument,
  LevelUpDocument,
  MoveCharacterDocument,
  NewArenaRoundDocument,
  RemoveFromArenaDocument,
  RespawnDocument,
  RestoreArenaDocument,
  RestoreToArenaDocument,
  TakeBackArenaRoundDocument,
  WithdrawInvitationDocument,
  type Fighter,
} from '#web/generated/graphql.ts';
import type { Entity, Point } from './entities.ts';
import { t } from './words.ts';

/** Sent again after a lost connection, a call might meet another round, or a target who has fallen and come back. */
export const inFight = () => placar.intend({ once: true });

/** The calls of one arena, made as `actor`. Those of the fight show by themselves, and the rest say that they went through. */
export function deedsOf(
  action: Action,
  arena: string,
  { id: actor, name: who }: Pick<Entity, 'id' | 'name'>,
) {
  const send = <Result, Variables>(...call: Parameters<typeof mutate<Result, Variables>>) =>
    action.act(() => mutate(...call));
  const as = { arena, actor };
  const fight: typeof send = (document, variables) => action.act(() => inFight().mutate(document, variables));
  const remove = (id: string) => mutate(RemoveFromArenaDocument, { arena, actor: id });
  const restore = (id: string) => mutate(RestoreToArenaDocument, { arena, id });
  const restoreAll = () => mutate(RestoreArenaDocument, { arena });
  const takeBackRound = (ifRound: number) => mutate(TakeBackArenaRoundDocument, { arena, ifRound });
  const create = (name: string, call: () => Promise<{ id: string }>) =>
    action.save(call, ({ id }) => ({ text: t.created(name), undo: () => remove(id) }));
  return {
    createCharacter: (name: string, position: Point, fighter: Fighter, level: number) =>
      create(
        name,
        async () =>
          (await mutate(CreateCharacterDocument, { arena, name, position, fighter, level })).createCharacter,
      ),
    createThing: (name: string, position: Point, health: number) =>
      create(
        name,
        async () => (await mutate(CreateThingDocument, { arena, name, position, health })).createThing,
      ),
    move: (to: Point) => fight(MoveCharacterDocument, { ...as, to }),
    attack: ({ id: target }: Entity, amount: number) => fight(AttackDocument, { ...as, target, amount }),
    async heal({ id: target, name }: Entity, amount: number) {
      const done = await fight(HealDocument, { ...as, target, amount });
      if (done?.heal.healed === 0) action.refuse(ownRefusal(t.unhurt(name)));
    },
    respawn: () => send(RespawnDocument, as),
    join: (guild: string) =>
      action.save(() => mutate(JoinGuildDocument, { ...as, guild }), { text: t.joined(who, guild) }),
    leave: (guild: string) =>
      action.save(() => mutate(LeaveGuildDocument, { ...as, guild }), { text: t.left(who, guild) }),
    invite: (guild: string, { id: invitee }: Entity) =>
      send(InviteToGuildDocument, { ...as, guild, invitee }),
    uninvite: (guild: string, { id: invitee }: Entity) =>
      send(WithdrawInvitationDocument, { ...as, guild, invitee }),
    decline: (guild: string) => send(DeclineInvitationDocument, { ...as, guild }),
    levelUp: () =>
      action.save(
        () => mutate(LevelUpDocument, as),
        ({ levelUp }) => ({
          text: t.levelled(who, levelUp.level),
          undo: () => mutate(LevelDownDocument, as),
        }),
      ),
    levelDown: () =>
      action.save(
        () => mutate(LevelDownDocument, as),
        ({ levelDown }) => ({ text: t.levelledDown(who, levelDown.level) }),
      ),
    leaveArena: () => send(LeaveArenaDocument, as),
    remove: ({ id, name }: Entity) =>
      action.save(() => remove(id), { text: t.removed(name), undo: () => restore(id) }),
    restore: ({ id, name }: Pick<Entity, 'id' | 'name'>) =>
      action.save(() => restore(id), { text: t.restored(name) }),
    clear: () =>
      action.save(() => mutate(ClearArenaDocument, { arena }), { text: t.cleared, undo: restoreAll }),
    restoreAll: () => action.save(restoreAll, { text: t.restoredAll }),
    newRound: (ifRound: number) =>
      action.save(() => mutate(NewArenaRoundDocument, { arena, ifRound }), {
        text: t.roundStarted(ifRound + 1),
        undo: () => takeBackRound(ifRound + 1),
      }),
    takeBackRound: (ifRound: number) =>
      action.save(() => takeBackRound(ifRound), { text: t.roundGoesOn(ifRound - 1) }),
  };
}

export type Deeds = ReturnType<typeof deedsOf>;
