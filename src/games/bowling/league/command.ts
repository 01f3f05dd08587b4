import { setTimeout as sleep } from 'node:timers/promises';
import type { Caller } from '#api/caller.ts';
import { pausesFor } from '#api/slices.ts';
import { sparing } from '#contract/fields.ts';
import type { Outcome, Unchecked } from '#contract/kind.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import { shared } from '#contract/shared-refusals.ts';
import { readDesk } from '../desk/floor.ts';
import { deskKind } from '../desk/kind.ts';
import { theDesk } from '../desk/rules/desk.ts';
import { leagueAt, scoreInSlices, type LeagueAt } from './find.ts';
import { leagueKind } from './kind.ts';
import { release } from './release.ts';
import { check, type Command } from './rules/commands.ts';
import { decide } from './rules/decide.ts';
import type { Event } from './rules/events.ts';
import { evolve } from './rules/evolve.ts';
import type { State } from './rules/league.ts';
import { decideTogether, movesNights } from './rules/nights.ts';
import { consequencesOf, type Consequence } from './rules/season/consequences.ts';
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
): Promise<Outcome<State, Event>> {
  const called = performance.now();
  const streams = movesNights(command.type) ? ([id, { kind: deskKind, id: theDesk }] as const) : id;
  let outcome = await caller.execute(leagueKind, streams, command, requestId);
  const { event } = outcome;
  const engine = caller.trusted;
  const waiting = new AbortController();
  async function awaitLanes(): Promise<void> {
    const { league } = outcome.state;
    const meetings = event && league ? affectedBy(league, event) : [];
    await Promise.allSettled([
      ...meetings.map((meeting) => sendCard(engine, outcome, meeting)),
      ...(event && 'dismissed' in event ? event.dismissed : []).map((party) => release(engine, party)),
    ]);
    if (command.type !== 'startWeek' && command.type !== 'seatMeeting') return;
    while (outcome.state.league && seatingsWith(outcome.state.league, 'CALLED').length > 0) {
      await sleep(15, undefined, waiting);
      outcome = { ...outcome, ...(await engine.read(leagueKind, outcome.id)) };
    }
  }
  const leftMs = Math.min(forLanesMs, called + inAllMs - performance.now());
  try {
    await Promise.race([awaitLanes(), sleep(Math.max(0, leftMs), undefined, waiting)]);
  } finally {
    waiting.abort();
  }
  return outcome;
}

/** The league that a call changed. A repeat gives it as the first call left it, where it is gone or is the caller's no more. */
export async function leagueAfter(caller: Caller, outcome: Outcome<State, Event>): Promise<LeagueAt> {
  const { id, state, version, firstVersion } = outcome;
  const isSame = state.league && (state.former?.version ?? 0) < firstVersion;
  // The guard is asked of the state in hand. Another read could add an outage to the wait for the lanes.
  if (version === firstVersion || (isSame && !caller.follow(leagueKind, id).guard?.(state)))
    return leagueAt(outcome);
  return leagueAt(await outcome.pick((found) => (found.version === firstVersion ? found : undefined)));
}

/** The league as a command would leave it, by the rules and the access that the call itself would meet. */
export async function previewLeague(
  caller: Caller,
  id: string,
  given: Unchecked<Command>,
): Promise<LeagueAt & { readonly consequences: readonly Consequence[] }> {
  const current = await caller.read(leagueKind, id);
  const before = leagueAt(current);
  const pause = pausesFor(caller.payer);
  await scoreInSlices(before.league, pause);
  const command = orThrow(sparing(current.state, () => check(given)));
  await pause();
  if (!caller.may(leagueKind, current, command)) throw new Refused(shared.forbidden('seat'));
  const stamp = { at: caller.node.now(), version: current.version };
  const moment = { ...stamp, newId: String, timeZone: caller.node.timeZone };
  const event = orThrow(decide(current.state, command, moment));
  await pause();
  if (movesNights(command.type)) orThrow(decideTogether([current, await readDesk(caller)], command, moment));
  const after = event ? leagueAt({ ...current, state: evolve(current.state, event, stamp) }) : before;
  await scoreInSlices(after.league, pause);
  return { ...after, consequences: consequencesOf(before.league, after.league) };
}
