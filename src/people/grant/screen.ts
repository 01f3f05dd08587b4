import type { Caller } from '#api/caller.ts';
import { checkRequestId } from '#api/trusted.ts';
import { derivedId } from '#api/derived-id.ts';
import { orThrow, Refused } from '#contract/refusal.ts';
import { parse, textField } from '#contract/fields.ts';
import { pathTo } from '#contract/page-path.ts';
import { pages } from '../pages.ts';
import { refuse } from '../refusals.ts';
import { whileHolding } from './authority.ts';
import { grantId, issue, scopeOf, type Terms } from './calls.ts';
import { storedGrant } from './find.ts';
import { longestPage, signed, type Claims } from './kind.ts';
import type { Screen, ScreenGrant } from './types.ts';

/** The token is handed to this address, so it has to be one of this server's. */
const ownPage = textField('the path of a page, such as /ladder', (text) =>
  text.length <= longestPage && /^(\/[\w-]+)+(\?[\w=&-]*)?$/.test(text) ? text : undefined,
);

interface Wanted extends Terms {
  readonly page: string;
  readonly game?: string | null;
  readonly id?: string | null;
}

/** A grant's id comes from its request id. Here that is the code, which so finds its grant without being stored. */
const requestOf = (code: string) => `screen ${code}`;

async function placeOf(caller: Caller, { game, id }: Wanted): Promise<Claims> {
  if (game != null && id != null) return { game, ...(await scopeOf(caller, game, id)) };
  if (game == null && id == null) return {};
  throw new Refused(refuse.halfAPlace(game == null ? 'game' : 'id'));
}

/** A token that only reads, with an address that is short enough to type on a TV. */
export async function grantScreen(caller: Caller, wanted: Wanted): Promise<Readonly<ScreenGrant>> {
  const { permit, trusted } = caller;
  const codeSeed = `${permit.grants[0]?.id ?? 'key'} ${derivedId('screen', checkRequestId(wanted.requestId))}`;
  const issued = await whileHolding(caller, wanted, async () => {
    const place = await placeOf(caller, wanted);
    const claims = { ...place, readOnly: true, page: orThrow(parse(ownPage, wanted.page, 'page')) } as const;
    return issue(caller, claims, {
      ...wanted,
      codeSeed,
      requestId: requestOf(trusted.secrets.codeOf(codeSeed)),
    });
  });
  // One that is shown again keeps its first code.
  const code = trusted.secrets.codeOf((await storedGrant(caller, issued.id))?.codeSeed ?? codeSeed);
  return { ...issued, path: pathTo(pages.screen, code) };
}

async function grantOfCode(caller: Caller, code: string) {
  if (caller.permit.terms.open) return null;
  return storedGrant(caller, grantId(caller.trusted, requestOf(code.trim().toLowerCase())));
}

/** The page and the token of a screen's code, while its grant is in force. */
export async function openScreen(caller: Caller, code: string): Promise<Readonly<Screen> | null> {
  const grant = await grantOfCode(caller, code);
  if (grant?.claims.page === undefined || !caller.permit.inForce(signed(grant))) return null;
  return { page: grant.claims.page, token: caller.trusted.secrets.tokenOf(signed(grant)) };
}

export async function endOfScreen(caller: Caller, code: string): Promise<'EXPIRED' | 'REVOKED' | null> {
  const grant = await grantOfCode(caller, code);
  if (grant?.claims.page === undefined || caller.permit.inForce(signed(grant))) return null;
  return caller.permit.terms.standing.ended(grant) ? 'REVOKED' : 'EXPIRED';
}
