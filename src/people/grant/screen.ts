import { checkRequestId, type Caller } from '#api/caller.ts';
import { derivedId } from '#api/derived-id.ts';
import { orThrow, Refusal, Refused } from '#contract/refusal.ts';
import { field, parse } from '#contract/fields.ts';
import { pathTo } from '#contract/page-path.ts';
import { pages } from '../pages.ts';
import { grantId, issue, type Issued, type Terms } from './calls.ts';
import { storedGrant } from './find.ts';
import { longestPage, signed } from './kind.ts';

/** The token is handed to this address, so it has to be one of this server's. */
const ownPage = field('the path of a page, such as /ladder', (value) =>
  typeof value === 'string' && value.length <= longestPage && /^(\/[\w-]+)+(\?[\w=&-]*)?$/.test(value)
    ? value
    : undefined,
);

interface Wanted extends Terms {
  readonly page: string;
  readonly game?: string | null;
  readonly id?: string | null;
}

/** A grant's id comes from its request id. Here that is the code, which so finds its grant without being stored. */
const requestOf = (code: string) => `screen ${code}`;

async function placeOf(caller: Caller, { game, id }: Wanted) {
  if (game != null && id != null) return { game, ...(await caller.scope(game, id, undefined)) };
  if (game == null && id == null) return {};
  throw new Refused(
    new Refusal('BAD_USER_INPUT', 'Give both game and id, or neither.', {
      field: game == null ? 'game' : 'id',
    }),
  );
}

/** A token that only reads, with an address that is short enough to type on a TV. */
export async function grantScreen(caller: Caller, wanted: Wanted): Promise<Issued & { path: string }> {
  const { permit } = caller;
  permit.toWrite();
  const by = permit.grants[0]?.id;
  const code = caller.secrets.codeOf(
    `${by ?? 'key'} ${derivedId('screen', checkRequestId(wanted.requestId))}`,
  );
  const place = await placeOf(caller, wanted);
  permit.toShow(place);
  const claims = { ...place, readOnly: true, page: orThrow(parse(ownPage, wanted.page, 'page')) } as const;
  const issued = await issue(caller.vouched(), claims, { ...wanted, requestId: requestOf(code) }, by);
  return { ...issued, path: pathTo(pages.screen, code) };
}

/** The page and the token of a screen's code, while its grant is in force. */
export async function openScreen(
  caller: Caller,
  code: string,
): Promise<{ page: string; token: string } | null> {
  if (caller.onOpenServer) return null;
  const grant = await storedGrant(caller, grantId(caller, requestOf(code.trim().toLowerCase())));
  if (grant?.claims.page === undefined || !caller.permit.inForce(signed(grant))) return null;
  return { page: grant.claims.page, token: caller.secrets.tokenOf(signed(grant)) };
}
