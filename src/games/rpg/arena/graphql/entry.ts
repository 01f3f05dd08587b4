import { needs } from '#api/access/needs.ts';
import { derivedId } from '#api/derived-id.ts';
import { mutation } from '#api/graphql/mutations.ts';
import { anyId, optional } from '#contract/fields.ts';
import { orThrow } from '#contract/refusal.ts';
import { admit, issue, secretIn } from '#people/grant/calls.ts';
import { cap, label, lifetime, share, usualCap } from '#people/grant/kind.ts';
import { Grant } from '#people/grant/types.ts';
import { arenaKind } from '../kind.ts';
import { commands } from '../rules/commands.ts';
import { characterOf, place } from './mutations.ts';
import { ArenaEntry } from './results.ts';

const playerLinkSeconds = 24 * 3600;

export const grantEntry = mutation({
  about: 'A token that can only enter that arena, and watch it.',
  input: {
    ...place,
    expiresInSeconds: lifetime(),
    cap: cap.describe(`How many it lets in: ${usualCap} unless given, and up to 100,000.`),
    label,
    share,
  },
  needs: needs.granter,
  gives: Grant,
  run(args, caller) {
    const claims = { game: arenaKind.name, place: orThrow(arenaKind.streamId(args.arena)) };
    return issue(caller, { ...claims, readOnly: true, entry: true }, { ...args, cap: args.cap ?? usualCap });
  },
});

/** Each step applies once for one request id, so a call that was cut off is finished by its repeat. */
export const enterArena = mutation({
  about: commands.enterArena.about,
  input: {
    ...place,
    ...commands.enterArena.input,
    requestId: optional(anyId).describe(
      "A repeat gives the character's token again, so with a key this is a secret: 16 to 128 characters, best a UUID.",
    ),
  },
  needs: (permit, { arena }) => needs.entry(permit, arenaKind.name, arena),
  gives: ArenaEntry,
  async run({ arena, requestId, ...newcomer }, caller): Promise<ArenaEntry> {
    const { permit, trusted } = caller;
    const given = { type: 'enterArena', ...newcomer } as const;
    if (permit.terms.open)
      return {
        character: await characterOf(await caller.execute(arenaKind, arena, given, requestId)),
        grant: null,
      };

    const id = orThrow(arenaKind.streamId(arena));
    // A name that is refused must not use the token up.
    const command = orThrow(arenaKind.check(given));
    const [token] = permit.grants;
    const secret = secretIn(requestId, "the character's link");
    const step = (what: string) => derivedId(`${what} ${id} ${token?.id ?? 'key'}`, secret);
    if (token?.entry) await admit(trusted, token.id, step('entrant'));
    const character = await characterOf(
      await trusted.execute(arenaKind, id, command, { requestId: step('entrant') }),
    );
    const terms = {
      expiresInSeconds: playerLinkSeconds,
      label: character.name,
      requestId: step('entrant link'),
    };
    const claims = { game: arenaKind.name, place: id, seat: character.id };
    return { character, grant: await issue(caller, claims, terms) };
  },
});
