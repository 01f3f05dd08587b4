import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller } from '../../../api/caller.ts';
import type { Unchecked } from '../../../engine/kind.ts';
import { leagueAt, type LeagueAt } from './find.ts';
import { leagueKind } from './kind.ts';
import type { Command } from './rules/index.ts';
import { sendCard } from './send-card.ts';
import { affectedBy, seatingsWith } from './tasks.ts';

/** How long an answer waits for the lanes. Their tasks go on after it. */
const patienceMs = 1500;

/** Changes a league, and answers once its lanes show the change, or have said that they are in use. */
export async function commandLeague(
  caller: Caller,
  id: string,
  command: Unchecked<Command>,
  requestId: string | null | undefined,
): Promise<LeagueAt> {
  const outcome = await caller.execute(leagueKind, id, command, requestId);
  let now = leagueAt(outcome);
  const meetings = outcome.event ? affectedBy(now.league, outcome.event) : [];
  if (meetings.length > 0) {
    const engine = caller.asServer();
    const waiting = new AbortController();
    await Promise.race([
      Promise.allSettled(meetings.map((meeting) => sendCard(engine, outcome, meeting))),
      sleep(patienceMs, undefined, waiting),
    ]);
    waiting.abort();
  }
  if (command.type !== 'startWeek' && command.type !== 'seatMeeting') return now;
  const deadline = performance.now() + patienceMs;
  while (seatingsWith(now.league, 'CALLED').length > 0 && performance.now() < deadline) {
    await sleep(15);
    now = leagueAt(await caller.asServer().read(leagueKind, now.id));
  }
  return now;
}
