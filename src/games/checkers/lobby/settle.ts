import type { Server } from '#api/trusted.ts';
import { trace } from '#people/person/find.ts';
import { arrangeMatch } from '../match/arrange.ts';
import { usualWaitSeconds } from '../match/rules/arrangement.ts';
import { lobbyKind, theLobby } from './kind.ts';

/** Does what a challenge is owed: its match if it has been accepted, and otherwise its lapse if that is due. */
export async function settleChallenge(server: Server, id: string): Promise<void> {
  const challenge = (await server.read(lobbyKind, theLobby)).state.challenges.find((each) => each.id === id);
  if (!challenge || challenge.made) return;
  const { by, variant, clock, rated, accepted } = challenge;
  if (accepted) {
    const [black, white] = await Promise.all(
      (accepted.side === 'BLACK' ? [by, accepted.by] : [accepted.by, by]).map(async (person) => {
        const found = await trace(server, person);
        return { person, name: found?.erased ? undefined : found?.name };
      }),
    );
    // A rated match cannot be aborted, so this is how one ends whose challenger has gone home.
    const waitSeconds = rated && usualWaitSeconds;
    await arrangeMatch(server, accepted.match, {
      variant,
      black,
      white,
      clock,
      rated,
      waitSeconds,
      challenge: id,
    });
  }
  await server.execute(lobbyKind, theLobby, { type: accepted ? 'matchMade' : 'lapse', id });
}
