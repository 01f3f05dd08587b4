import type { Server } from '#api/trusted.ts';
import { unlessRefused } from '#contract/refusal.ts';
import { idsOf, trace } from '#people/person/find.ts';
import { lobbyKind, theLobby } from './kind.ts';
import { openMs } from './rules.ts';
import type { Player } from '../match/rules/events.ts';

/** A match, or the set-up of one that is about to be made. */
interface Players {
  readonly black?: Player | undefined;
  readonly white?: Player | undefined;
  readonly createdAt?: number;
}

/**
 * Takes the open challenges of a match's players out of the lobby, so that nobody calls them to a second board.
 * Those made after the match stay, since a repeat of the call that made it may come long after.
 */
export async function endChallenges(
  server: Server,
  { black, white, createdAt = Infinity }: Players,
): Promise<void> {
  const people = [black, white].flatMap((player) => player?.person ?? []);
  if (people.length === 0) return;
  const { challenges } = (await server.read(lobbyKind, theLobby)).state;
  const open = challenges.filter(({ accepted, lapsesAt }) => !accepted && lapsesAt - openMs <= createdAt);
  if (open.length === 0) return;
  const found = await Promise.all(people.map((person) => trace(server, person)));
  const ids = found.flatMap((each) => (each ? idsOf(each) : []));
  const cancel = (id: string) =>
    server.execute(lobbyKind, theLobby, { type: 'cancel', id, person: undefined, formerIds: [] });
  const own = open.filter(({ by }) => ids.includes(by));
  // One that is STALE was accepted since the read.
  await Promise.all(own.map(({ id }) => unlessRefused(() => cancel(id), 'STALE')));
}
