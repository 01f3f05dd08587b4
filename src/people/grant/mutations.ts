import { GraphQLBoolean } from 'graphql';
import { z } from 'zod';
import { roles } from '#api/access/grant.ts';
import { needs } from '#api/access/needs.ts';
import { mutation } from '#api/graphql/mutations.ts';
import { anyId, name, oneOf, optional } from '#contract/fields.ts';
import { Refused } from '#contract/refusal.ts';
import { knownPerson } from '../person/find.ts';
import { refuse } from '../refusals.ts';
import { grantGame, issue, register, yearInSeconds } from './calls.ts';
import { cap, label, lifetime, share, usualCap } from './kind.ts';
import { revoke } from './revoke.ts';
import { grantScreen } from './screen.ts';
import { Grant, Registration, ScreenGrant } from './types.ts';

const game = z.string().meta({ typeName: 'Game' });

export const grantMutations = {
  grant: mutation({
    about:
      'Makes a token for one lane, league, match, tournament or arena. It is for the operator and the desk. A secretary or an organiser may make one for their own league or tournament, which ends no later than their own.',
    input: {
      game,
      id: anyId.describe(
        "A lane, league, match, tournament or arena. Given a scoreboard's id, the token goes with that party from lane to lane, and ends with its clearing.",
      ),
      seat: optional(z.string()).describe(
        "Narrows the token to a bowler's name, a team's number or name, a side, an entrant's number, or a character's id or key. A bowler's ends with their party.",
      ),
      expiresInSeconds: lifetime(),
      readOnly: z.boolean().prefault(false).describe('For a screen or a spectator, where reads are private.'),
      label,
      share,
    },
    needs: needs.placeHolder,
    gives: Grant,
    run: (args, caller) => grantGame(caller, args),
  }),
  grantScreen: mutation({
    about:
      'Makes a token that only reads, with an address short enough to type on a TV. It is for the operator, the desk, and a token for the whole of that place, with which it ends at the latest.',
    input: {
      page: z.string().describe('The page that it opens, such as /leagues/friday/tv.'),
      game: optional(game).describe(
        'With id, the place that it reads. Leave both out for the pages /lanes, /waiting, /ladder and /games/NAME/ladder.',
      ),
      id: optional(anyId),
      expiresInSeconds: lifetime(yearInSeconds),
      label,
      share,
    },
    needs: needs.placeHolder,
    gives: ScreenGrant,
    run: (args, caller) => grantScreen(caller, args),
  }),
  grantPerson: mutation({
    about:
      "A personal link. It reads that person's own history, also on a private server, and plays as them.",
    input: { person: anyId, expiresInSeconds: lifetime(yearInSeconds), share },
    needs: needs.granter,
    gives: Grant,
    async run(args, caller) {
      await knownPerson(caller, args.person);
      return issue(caller, { person: args.person.toLowerCase() }, args);
    },
  }),
  grantRole: mutation({
    about: 'Makes a token for the desk, a reader or a poster. It takes the operator key.',
    input: {
      role: oneOf('GrantRole', roles),
      expiresInSeconds: lifetime(),
      cap: cap.describe(
        `How many may register with an INVITATION: ${usualCap} unless given, and up to 100,000. One more is LIMIT_EXCEEDED.`,
      ),
      label,
    },
    needs: needs.operator,
    gives: Grant,
    run({ role, ...terms }, caller) {
      if (role === 'INVITATION') return issue(caller, { role }, { ...terms, cap: terms.cap ?? usualCap });
      if (terms.cap == null) return issue(caller, { role }, terms);
      throw new Refused(refuse.needlessCap());
    },
  }),
  register: mutation({
    about: 'With an INVITATION token, makes a person and gives their personal link.',
    input: {
      name,
      requestId: optional(anyId).describe(
        'A repeat gives the personal link again, so this is a secret: 16 to 128 characters, best a UUID.',
      ),
    },
    needs: needs.invitation,
    gives: Registration,
    run: (args, caller) => register(caller, args.name, args.requestId),
  }),
  revoke: mutation({
    about:
      "Ends a token on every node within two seconds, on open sockets too. A staff link takes those that it made with it. False where all had ended already, and NOT_FOUND where there never was such a grant. Only the operator key ends a role's token. A token for a whole place ends those that it made.",
    input: {
      grant: anyId.describe("A grant's id, or the token itself."),
      keepGranted: z.boolean().prefault(false).describe('Leaves in force the grants that a staff link made.'),
    },
    needs: needs.placeHolder,
    gives: GraphQLBoolean,
    run: ({ grant, keepGranted, requestId }, caller) => revoke(caller, grant, keepGranted, requestId),
  }),
};
