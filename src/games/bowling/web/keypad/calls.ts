import { useState } from 'preact/hooks';
import { useRestore, type Action } from '#web/browser/hooks.ts';
import { Refusal } from '#client/index.ts';
import { mutate, newRequestId, query } from '#web/browser/placar.ts';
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

type Call = (
  alley: string,
  nameOf: (bowler: SheetFragment) => string,
  requestId: string,
) => Promise<{ board: LaneBoardFragment }>;

const callAt = ({ alley, players }: Address, call: Call, requestId: string) =>
  call(alley, ({ id, name }) => players.find((each) => each.id === id)?.name ?? name, requestId);

/** A call that is refused after its party has moved, or a bowler has been renamed, is sent once more to the new address. */
async function reach(seen: Address & { id: string }, call: Call): Promise<LaneBoardFragment> {
  const requestId = newRequestId();
  try {
    return (await callAt(seen, call, requestId)).board;
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    const now = (await query(WhereIsDocument, { id: seen.id }).catch(() => undefined))?.scoreboardById;
    const renamed = now?.players.some(({ id, name }) =>
      seen.players.some((each) => each.id === id && each.name !== name),
    );
    const stayed = now && turnOn(now, seen.alley);
    if (!now || (stayed && !renamed)) throw refusal;
    return (await callAt({ ...now, ...stayed }, call, requestId)).board;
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
  const send = (call: Call) =>
    act(async () => {
      const reply = await reach({ ...board, alley: here }, call);
      setReplied(reply);
      return reply;
    });
  const ifScoreboard = board.id;
  const sheet = (alley: string, name: string, { revision }: SheetFragment) => ({
    alley,
    name,
    ifRevisions: [revision],
  });

  const calls = {
    roll: (bowler: SheetFragment, next: NonNullable<SheetFragment['nextBall']>, ball: Entered) =>
      send(async (alley, nameOf, id) => {
        const { roll } = await mutate(
          RollDocument,
          {
            alley,
            name: nameOf(bowler),
            ...ball,
            ifBowler: bowler.id,
            ifFrame: next.frame,
            ifBall: next.ball,
            ifPinsStanding: next.pinsStanding,
          },
          id,
        );
        return { board: roll.scoreboard };
      }),
    undo: (bowler: SheetFragment) =>
      send((alley, nameOf, id) => mutate(UndoRollDocument, sheet(alley, nameOf(bowler), bowler), id)),
    correct: (bowler: SheetFragment, frame: number, balls: Entered[]) =>
      send((alley, nameOf, id) =>
        mutate(CorrectFrameDocument, { ...sheet(alley, nameOf(bowler), bowler), frame, balls }, id),
      ),
    reassign: (from: SheetFragment, to: SheetFragment, balls: number) =>
      send((alley, nameOf, id) =>
        mutate(
          ReassignBallsDocument,
          {
            alley,
            from: nameOf(from),
            to: nameOf(to),
            balls,
            ifRevisions: [from.revision, to.revision],
          },
          id,
        ),
      ),
    add: (bowler: BowlerInput) =>
      send((alley, _nameOf, id) => mutate(AddBowlerDocument, { alley, bowler, ifScoreboard }, id)),
    update: (bowler: SheetFragment, changes: BowlerChanges) =>
      send((alley, nameOf, id) =>
        mutate(UpdateBowlerDocument, { alley, name: nameOf(bowler), changes, ifScoreboard }, id),
      ),
    skip: (bowler: SheetFragment, skipped: boolean) =>
      send((alley, nameOf, id) =>
        mutate(SkipBowlerDocument, { ...sheet(alley, nameOf(bowler), bowler), skipped }, id),
      ),
    remove: (bowler: SheetFragment) =>
      send((alley, nameOf, id) => mutate(RemoveBowlerDocument, sheet(alley, nameOf(bowler), bowler), id)),
    transfer: (to: string, toSecond?: string) =>
      act(() => mutate(TransferLaneDocument, { alley: here, to, toSecond, ifScoreboard })),
    nextGame: (ifVersion: number) => act(() => mutate(NextGameDocument, { alley: here, ifVersion })),
    clear: (ifVersion: number) => act(() => mutate(ClearLaneDocument, { alley: here, ifVersion })),
  };
  return { board, calls, changedElsewhere: !busy && !current };
}
