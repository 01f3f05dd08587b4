import { useState } from 'preact/hooks';
import { useRestore, type Action } from '#web/browser/hooks.ts';
import { Refusal, type Operation } from '#client/index.ts';
import { mutate, placar, query } from '#web/browser/placar.ts';
import {
  AddBowlerDocument,
  ClearLaneDocument,
  CorrectFrameDocument,
  NextGameDocument,
  ReassignBallsDocument,
  RemoveBowlerDocument,
  RollDocument,
  SkipBowlerDocument,
  TransferLaneDocument,
  UndoRollDocument,
  UpdateBowlerDocument,
  WhereIsDocument,
  type BowlerChanges,
  type BowlerInput,
  type LaneBoardFragment,
  type SheetFragment,
} from '#web/generated/graphql.ts';
import { turnOn } from '../live-lanes.ts';
import type { Entered } from './ball-pad.tsx';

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
  document: Operation<{ board: LaneBoardFragment } | { roll: { scoreboard: LaneBoardFragment } }, Variables>,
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

/**
 * The keypad's calls, each tied to just the part of the board that its button showed. Each gives undefined where it
 * did not go through. `board` is the newer of the subscription's and the last reply's, which after a lost connection comes first.
 * Calls go to the page's own lane, because a lane's token is no good on the other of its pair.
 */
export function useCalls(here: string, live: LaneBoardFragment, { act, busy }: Action) {
  const [replied, setReplied] = useState<LaneBoardFragment>();
  useRestore(live.version, () => setReplied(undefined));
  const current = replied?.alley === live.alley && replied.version >= live.version;
  const board = current ? replied : live;
  const send = <Variables>(...call: Call<Variables>) =>
    act(async () => {
      const result = await reach({ ...board, alley: here }, ...call);
      const reply = 'roll' in result ? result.roll.scoreboard : result.board;
      setReplied(reply);
      return reply;
    });
  const ifScoreboard = board.id;

  const calls = {
    roll: (bowler: SheetFragment, next: NonNullable<SheetFragment['nextBall']>, ball: Entered) =>
      send(RollDocument, ({ alley, nameOf }) => ({
        alley,
        name: nameOf(bowler),
        ...ball,
        ifBowler: bowler.id,
        ifFrame: next.frame,
        ifBall: next.ball,
        ifPinsStanding: next.pinsStanding,
      })),
    undo: (bowler: SheetFragment) => send(UndoRollDocument, ({ sheet }) => sheet(bowler)),
    correct: (bowler: SheetFragment, frame: number, balls: Entered[]) =>
      send(CorrectFrameDocument, ({ sheet }) => ({ ...sheet(bowler), frame, balls })),
    reassign: (from: SheetFragment, to: SheetFragment, balls: number) =>
      send(ReassignBallsDocument, ({ alley, nameOf }) => ({
        alley,
        from: nameOf(from),
        to: nameOf(to),
        balls,
        ifRevisions: [from.revision, to.revision],
      })),
    add: (bowler: BowlerInput) => send(AddBowlerDocument, ({ alley }) => ({ alley, bowler, ifScoreboard })),
    update: (bowler: SheetFragment, changes: BowlerChanges) =>
      send(UpdateBowlerDocument, ({ alley, nameOf }) => ({
        alley,
        name: nameOf(bowler),
        changes,
        ifScoreboard,
      })),
    skip: (bowler: SheetFragment, skipped: boolean) =>
      send(SkipBowlerDocument, ({ sheet }) => ({ ...sheet(bowler), skipped })),
    remove: (bowler: SheetFragment) => send(RemoveBowlerDocument, ({ sheet }) => sheet(bowler)),
    transfer: (to: string, toSecond?: string) =>
      act(() => mutate(TransferLaneDocument, { alley: here, to, toSecond, ifScoreboard })),
    nextGame: (ifVersion: number) => act(() => mutate(NextGameDocument, { alley: here, ifVersion })),
    clear: (ifVersion: number) => act(() => mutate(ClearLaneDocument, { alley: here, ifVersion })),
  };
  return { board, calls, changedElsewhere: !busy && !current };
}
