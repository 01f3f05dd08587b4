import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller } from '#api/caller.ts';
import type { Unchecked } from '#contract/kind.ts';
import { leagueAt, type LeagueAt } from './find.ts';
import { leagueKind } from './kind.ts';
import type { Command } from './rules/commands.ts';
import { sendCard } from './send-card.ts';
import { affectedBy, seatingsWith } from './tasks.ts';

/** How long an answer waits for the lanes, and how long after the call at most. Their tasks go on after it. */
const [forLanesMs, inAllMs] = [2000, 3500];

/** Changes a league, and answers once its lanes show the change, or have said that they are in use. */
export async function commandLeague(
  caller: Caller,
  id: string,
  command: Unchecked<Command>,
  requestId: string | null | undefined,
): Promise<LeagueAt> {
  const called = performance.now();
  const outcome = await caller.execute(leagueKind, id, command, requestId);
  let now = leagueAt(outcome);
  const engine = caller.trusted;
  const waiting = new AbortController();

  async function awaitLanes(): Promise<void> {
    const meetings = outcome.event ? affectedBy(now.league, outcome.event) : [];
    await Promise.allSettled(meetings.map((meeting) => sendCard(engine, outcome, meeting)));
    if (command.type !== 'startWeek' && command.type !== 'seatMeeting') return;
    while (seatingsWith(now.league, 'CALLED').length > 0) {
      await sleep(15, undefined, waiting);
      now = leagueAt(await engine.read(leagueKind, now.id));
    }
  }

  const leftMs = Math.min(forLanesMs, called + inAllMs - performance.now());
  try {
    await Promise.race([awaitLanes(), sleep(Math.max(0, leftMs), undefined, waiting)]);
  } finally {
    waiting.abort();
  }
  return now;
}
