import { needs } from '#api/access/needs.ts';
import type { Caller } from '#api/caller.ts';
import { mutation } from '#api/graphql/mutations.ts';
import { anyId } from '#contract/fields.ts';
import { Refused } from '#contract/refusal.ts';
import { announce } from '../notices/kind.ts';
import { ratedSince } from '../ratings/find.ts';
import { refuse } from '../refusals.ts';
import { knownPerson } from './find.ts';
import { mergeNotice, personKind } from './kind.ts';
import { PersonView } from './types.ts';

/** It goes by the record as it is now, since a repeat may come after a later merge or separation. */
async function tellNodes(caller: Caller, drop: string): Promise<void> {
  const notice = mergeNotice((await caller.read(personKind, drop)).state);
  if (notice) await announce(caller.trusted, notice);
}

function checkTwo({ keep, drop }: Record<'keep' | 'drop', string>): void {
  if (keep.toLowerCase() === drop.toLowerCase()) throw new Refused(refuse.samePerson());
}

export const mergePeople = mutation({
  about:
    'The games, links and note of drop become those of keep, and the id of drop then leads to keep. separatePeople takes it back.',
  input: { keep: anyId, drop: anyId },
  needs: needs.desk,
  gives: PersonView,
  async run(args, caller) {
    checkTwo(args);
    const { id: keep } = await knownPerson(caller, args.keep);
    const { id: drop } = await knownPerson(caller, args.drop);
    if (keep !== drop) {
      await caller.execute(personKind, [keep, drop], { type: 'merge', drop }, args.requestId);
      await tellNodes(caller, drop);
    }
    return new PersonView(await knownPerson(caller, keep));
  },
});

export const separatePeople = mutation({
  about:
    'Takes a merge back, and gives keep. drop has its own games, links, note and rating again, and what has named keep since stays with keep. It is IN_USE once a match has moved the rating that drop brought.',
  input: { keep: anyId, drop: anyId },
  needs: needs.desk,
  gives: PersonView,
  async run(args, caller) {
    checkTwo(args);
    const { id: drop, state } = await caller.read(personKind, args.drop);
    if (!state.person) throw new Refused(refuse.noPerson(args.drop));
    const { mergedAt, formerIds } = state.person;
    if (mergedAt !== undefined && (await ratedSince(caller.trusted, [drop, ...formerIds], mergedAt)))
      throw new Refused(refuse.ratedSinceMerge());
    await caller.execute(personKind, [args.keep, drop], { type: 'separate', drop }, args.requestId);
    await tellNodes(caller, drop);
    return new PersonView(await knownPerson(caller, args.keep));
  },
});
