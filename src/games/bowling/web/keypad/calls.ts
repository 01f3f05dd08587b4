import { useState } from 'preact/hooks';
import { tidyName } from '#contract/names.ts';
import { useRestore, type Action } from '#web/browser/hooks.ts';
import { Refusal, type Operation } from '#client/index.ts';
import { mutate, ownRefusal, placar, query } from '#web/browser/placar.ts';
import {
  AddBowlerDocument,
  CallDeskDocument,
  CancelCallDocument,
  ClearLaneDocument,
  CorrectFrameDocument,
  EndPracticeDocument,
  NextGameDocument,
  ReassignBallsDocument,
  RemoveBowlerDocument,
  RestoreBowlerDocument,
  RestorePartyDocument,
  RollDocument,
  SkipBowlerDocument,
  StartPracticeDocument,
  TransferLaneDocument,
  UndoNextGameDocument,
  UndoRollDocument,
  UpdateBowlerDocument,
  WhereIsDocument,
  type BowlerChanges,
  type BowlerInput,
  type CallReason,
  type LaneBoardFragment,
  type SheetFragment,
} from '#web/generated/graphql.ts';
import { turnOn } from '../live-lanes.ts';
import { minutesIn } from '../practice.tsx';
import type { Entered } from './ball-pad.tsx';
import { k } from '../words.ts';

/** What a call is addressed by. Both can change while it waits for the network. */
interface Address {
  readonly alley: string;
  readonly players: readonly { readonly id: string; readonly name: string }[];
}

/** How a call names the lane and its bowlers, at one address. */
function namesAt({ alley, players }: Address) {
  const nameOf = ({ id, name }: SheetFragment) => players.find((each) => each.id === id)?.name ?? name;
  const sheet = (bowler: SheetFragment) => ({ alley, name: nameOf(bowler), ifRevisions: [bowler.revision] });
  return { alley, nameOf, sheet };
}

type Call<Variables> = [
  document: Operation<
    { board: LaneBoardFragment } | { roll: { practice: boolean; scoreboard: LaneBoardFragment } },
    Variables
  >,
  variablesAt: (names: ReturnType<typeof namesAt>) => Omit<Variables, 'requestId'>,
];

/** A call that is refused after its party has moved, or a bowler has been renamed, is sent once more to the new address. */
async function reach<Variables>(seen: Address & { id: string }, ...[document, variablesAt]: Call<Variables>) {
  const intention = placar.intend();
  try {
    return await mutate(document, variablesAt(namesAt(seen)), intention);
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    const now = (await query(WhereIsDocument, { id: seen.id }).catch(() => undefined))?.scoreboardById;
    const renamed = now?.players.some(({ id, name }) =>
      seen.players.some((each) => each.id === id && each.name !== name),
    );
    const stayed = now && turnOn(now, seen.alley);
    if (!now || (stayed && !renamed)) throw refusal;
    return mutate(document, variablesAt(namesAt({ ...now, ...stayed })), intention);
  }
}

export type Calls = ReturnType<typeof useCalls>['calls'];

/** Moves a party from the lane that it is on to one lane, or to a pair. */
export const moveParty = (ifScoreboard: string, alley: string, [to = '', toSecond]: readonly string[]) =>
  mutate(TransferLaneDocument, { alley, to, toSecond, ifScoreboard });

/**
 * The keypad's calls, each tied to just the part of the board that its button showed. Each gives undefined where it
 * did not go through. `board` is the newer of the subscription's and the last reply's, which after a lost connection comes first.
 * Calls go to the page's own lane, because a lane's token is no good on the other of its pair.
 */
export function useCalls(here: string, live: LaneBoardFragment, { act, save, busy }: Action) {
  const [replied, setReplied] = useState<LaneBoardFragment>();
  useRestore(live.version, () => setReplied(undefined));
  const current = replied?.alley === live.alley && replied.version >= live.version;
  const board = current ? replied : live;
  /** Gives a function that makes the call, for `act`, for `save` or as an Undo. */
  const call =
    <Variables>(...given: Call<Variables>) =>
    async () => {
      const result = await reach({ ...board, alley: here }, ...given);
      const reply = 'roll' in result ? result.roll.scoreboard : result.board;
      setReplied(reply);
      if ('roll' in result && result.roll.practice) throw ownRefusal(k.practiceBall);
      return reply;
    };
  const ifScoreboard = board.id;

  const update = (bowler: SheetFragment, changes: BowlerChanges) =>
    call(UpdateBowlerDocument, ({ alley, nameOf }) => ({
      alley,
      name: nameOf(bowler),
      changes,
      ifScoreboard,
    }));
  const remove = (bowler: SheetFragment) => call(RemoveBowlerDocument, ({ sheet }) => sheet(bowler));
  const restore = (name: string) =>
    call(RestoreBowlerDocument, ({ alley }) => ({ alley, name, ifScoreboard }));
  const backFrom = ({ players }: LaneBoardFragment) =>
    call(UndoNextGameDocument, ({ alley }) => ({
      alley,
      ifScoreboard,
      ifRevisions: players.map(({ revision }) => revision),
    }));
  const practise = (minutes: number) =>
    call(StartPracticeDocument, ({ alley }) => ({ alley, minutes, ifScoreboard }));

  const calls = {
    roll: (bowler: SheetFragment, next: NonNullable<SheetFragment['nextBall']>, ball: Entered) =>
      act(
        call(RollDocument, ({ alley, nameOf }) => ({
          alley,
          name: nameOf(bowler),
          ...ball,
          ifBowler: bowler.id,
          ifFrame: next.frame,
          ifBall: next.ball,
          ifPinsStanding: next.pinsStanding,
        })),
      ),
    undo: (bowler: SheetFragment) => act(call(UndoRollDocument, ({ sheet }) => sheet(bowler))),
    correct: (bowler: SheetFragment, frame: number, balls: Entered[]) =>
      save(call(CorrectFrameDocument, ({ sheet }) => ({ ...sheet(bowler), frame, balls }))),
    reassign: (from: SheetFragment, to: SheetFragment, balls: number) =>
      save(
        call(ReassignBallsDocument, ({ alley, nameOf }) => ({
          alley,
          from: nameOf(from),
          to: nameOf(to),
          balls,
          ifRevisions: [from.revision, to.revision],
        })),
      ),
    add: (bowler: BowlerInput) =>
      save(
        call(AddBowlerDocument, ({ alley }) => ({ alley, bowler, ifScoreboard })),
        ({ players }) => {
          const added = players.find(({ name }) => name === tidyName(bowler.name));
          return { text: k.added(bowler.name), undo: added && remove(added) };
        },
      ),
    update: (bowler: SheetFragment, changes: BowlerChanges) => save(update(bowler, changes)),
    /** Each goes by the name that stood in, so it is refused where another phone has named that bowler first. */
    name: (names: readonly { readonly bowler: SheetFragment; readonly name: string }[]) =>
      save(async () => {
        for (const { bowler, name } of names)
          await call(UpdateBowlerDocument, ({ alley }) => ({
            alley,
            name: bowler.name,
            changes: { name },
            ifScoreboard,
          }))().catch((refusal: unknown) => {
            const overtaken = refusal instanceof Refusal && refusal.details.reason === 'no-bowler';
            throw overtaken ? ownRefusal(k.justNamed) : refusal;
          });
        return true;
      }),
    claim: (bowler: SheetFragment, me: { readonly id: string; readonly name: string }) => {
      const name = bowler.unnamed ? me.name : undefined;
      return save(update(bowler, { person: me.id, name }), {
        text: k.claimed(bowler.name),
        undo: update(bowler, { person: null, name: name && bowler.name }),
      });
    },
    skip: (bowler: SheetFragment, skipped: boolean) => {
      const skip = (to: boolean) =>
        call(SkipBowlerDocument, ({ sheet }) => ({ ...sheet(bowler), skipped: to }));
      return skipped
        ? save(skip(true), { text: k.isSkipped(bowler.name), undo: skip(false) })
        : act(skip(false));
    },
    remove: (bowler: SheetFragment) =>
      save(remove(bowler), { text: k.removed(bowler.name), undo: restore(bowler.name) }),
    restore: (name: string) => save(restore(name)),
    transfer: (to: string, toSecond?: string) =>
      save(() => moveParty(ifScoreboard, here, toSecond ? [to, toSecond] : [to]), {
        text: k.movedTo(to),
        undo: () =>
          moveParty(
            ifScoreboard,
            to,
            board.lanes.map(({ alley }) => alley),
          ),
      }),
    nextGame: (ifVersion: number) =>
      save(
        call(NextGameDocument, () => ({ alley: here, ifVersion })),
        (next) => ({ text: k.started(next.gameNumber), undo: backFrom(next) }),
      ),
    undoNextGame: () => save(backFrom(board)),
    /** `restorable` is false where the caller's own right to the lane ends with the clearing. */
    clear: (ifVersion: number, restorable: boolean) =>
      save(() => mutate(ClearLaneDocument, { alley: here, ifVersion }), {
        text: k.cleared,
        undo:
          restorable && !board.meeting
            ? () => mutate(RestorePartyDocument, { alley: here, scoreboard: ifScoreboard })
            : undefined,
      }),
    callDesk: (reason: CallReason) => act(() => mutate(CallDeskDocument, { alley: here, reason })),
    cancelCall: () => save(() => mutate(CancelCallDocument, { alley: here }), { text: k.callWithdrawn }),
    practise: (minutes: number) => save(practise(minutes)),
    endPractice: (secondsLeft: number) =>
      save(
        call(EndPracticeDocument, ({ alley }) => ({ alley, ifScoreboard })),
        { text: k.practiceEnded, undo: practise(minutesIn(secondsLeft)) },
      ),
  };
  return { board, calls, changedElsewhere: !busy && !current };
}
