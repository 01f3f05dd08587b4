import type { Caller } from '#api/caller.ts';
import { derivedId } from '#api/derived-id.ts';
import { orThrow } from '#contract/refusal.ts';
import { admit, issue, secretIn, type Issued } from '#people/grant/calls.ts';
import { characterOf } from './graphql/subject.ts';
import type { Character } from './graphql/views.ts';
import { arenaKind } from './kind.ts';
import type { Fighter } from './rules/index.ts';

const playerLinkSeconds = 24 * 3600;

/** Each step applies once for one request id, so a call that was cut off is finished by its repeat. */
export async function enter(
  caller: Caller,
  arena: string,
  newcomer: { name: string; fighter: Fighter },
  requestId: string | null | undefined,
): Promise<{ character: Character; grant: Issued | null }> {
  const given = { type: 'enterArena', ...newcomer } as const;
  if (caller.onOpenServer)
    return {
      character: await characterOf(await caller.execute(arenaKind, arena, given, requestId)),
      grant: null,
    };

  const entry = caller.permit.toEnter(arenaKind.name, arena);
  const place = orThrow(arenaKind.streamId(arena));
  const command = orThrow(arenaKind.check(given));
  const secret = secretIn(requestId, "the character's link");
  const by = caller.permit.grants[0]?.id;
  const step = (what: string) => derivedId(`${what} ${place} ${by ?? 'key'}`, secret);
  const server = caller.vouched();
  if (entry) await admit(server, entry.id, step('entrant'));
  const character = await characterOf(await server.execute(arenaKind, place, command, step('entrant')));
  const terms = {
    expiresInSeconds: playerLinkSeconds,
    label: character.name,
    requestId: step('entrant link'),
  };
  return {
    character,
    grant: await issue(server, { game: arenaKind.name, place, seat: character.id }, terms, by),
  };
}
