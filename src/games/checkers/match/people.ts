import type { Caller, History } from '#api/caller.ts';
import { derivedId } from '#api/derived-id.ts';
import { everyPage, largestPage } from '#database/row-pages.ts';
import { unlessRefused } from '#contract/refusal.ts';
import { foldCase } from '#contract/names.ts';
import { findPerson, type Found } from '#people/person/find.ts';
import { makePdn } from '../pdn/write.ts';
import { findMatch } from './calls.ts';
import { viewListed } from './graphql/views.ts';
import { matchKind } from './kind.ts';
import { matchesOfPerson, matchPage, matchTable } from './match-table.ts';
import { playerOf, sides } from './rules/side.ts';

const pageSize = 25;

export const history: Omit<History, 'latest'> = {
  async give(caller, { name, person, requestId }) {
    const giveOne = async (id: string) => {
      const match = (await findMatch(caller.trusted, id))?.state.match;
      const [side, twin] = sides.filter(
        (each) => match && foldCase(playerOf(match, each).name ?? '') === foldCase(name),
      );
      if (!match || !side || twin || playerOf(match, side).person) return 0;
      const give = () =>
        caller.execute(matchKind, id, { type: 'giveSide', side, person }, derivedId(id, requestId));
      // It is refused where the computer played that side, the person played the other, or it has just been removed.
      return (await unlessRefused(give, 'BAD_USER_INPUT', 'NOT_FOUND')) ? 1 : 0;
    };
    const finished = { status: 'FINISHED', player: name } as const;
    let given = 0;
    for await (const rows of everyPage((after) =>
      caller.query(matchPage(finished, { first: pageSize, after })),
    ))
      for (const count of await Promise.all(rows.map(({ id }) => giveOne(id)))) given += count;
    return given;
  },

  async takeBack(caller, { person, requestId }) {
    const takeOne = async ({ id }: { id: string }) => {
      if (!(await caller.trusted.remembers(matchKind, id, derivedId(id, requestId)))) return false;
      return (await caller.trusted.execute(matchKind, id, { type: 'takeSideBack', person })).event !== null;
    };
    // Removed matches too, or one would be theirs again once it was restored.
    const theirs = { index: 'byPerson', where: { people: { $in: [person] } }, first: pageSize } as const;
    let taken = 0;
    for await (const rows of everyPage((after) => caller.query(matchTable.page({ ...theirs, after }))))
      taken += (await Promise.all(rows.map(takeOne))).filter(Boolean).length;
    return taken;
  },

  async page(caller, ids, after) {
    const { rows, next } = await caller.query(matchesOfPerson(ids, { first: pageSize, after }));
    // One caller may read only so much, and a history has no bound.
    const reader = caller.trusted;
    const found = await Promise.all(rows.map(({ id }) => reader.read(matchKind, id)));
    const games = found
      .flatMap((each) => viewListed(each) ?? [])
      .map(({ id, createdAt, variant, black, white, result, ending, ratingChanges, match }) => ({
        id,
        createdAt,
        variant,
        black: black.name ?? null,
        white: white.name ?? null,
        side: ids.includes(black.person ?? '') ? 'BLACK' : 'WHITE',
        result,
        ending,
        ...(ratingChanges && { ratingChanges }),
        pdn: makePdn(match, caller.node.timeZone),
      }));
    return { games, next };
  },
};

/** Those whom a person with these ids has lately played, each once, as they are now. */
export async function opponentsOf(caller: Caller, ids: readonly string[]): Promise<Found[]> {
  const { rows } = await caller.query(matchesOfPerson(ids, { first: largestPage }));
  const others = new Set(rows.flatMap(({ people }) => people).filter((id) => !ids.includes(id)));
  const found = await Promise.all([...others].map((id) => findPerson(caller, id)));
  return [...new Map(found.flatMap((each) => (each ? [[each.id, each] as const] : []))).values()];
}
