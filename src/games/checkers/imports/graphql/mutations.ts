import { GraphQLInt } from 'graphql';
import { hash } from 'node:crypto';
import { z } from 'zod';
import { needs } from '#api/access/needs.ts';
import { mutation } from '#api/graphql/mutations.ts';
import { checkRequestId } from '#api/trusted.ts';
import { anyId, listOf, optional, parse } from '#contract/fields.ts';
import { orThrow } from '#contract/refusal.ts';
import { viewStored } from '../../match/graphql/views.ts';
import { matchKind } from '../../match/kind.ts';
import { readMatchId } from '../../match/match-id.ts';
import { refuseRemoval } from '../../match/rules/removal.ts';
import { variantName } from '../../match/rules/set-up.ts';
import { callLimits } from '../../pdn/limits.ts';
import { batchSize, importGames } from '../import-games.ts';
import { PdnImport } from './report-types.ts';
import { ImportView, viewImport } from './resolver.ts';
import { changeEach, knownImport, stillOwed, type Change } from '../undo.ts';

const importPdn = mutation({
  about:
    'Stores each game of a PDN text as a finished match, unless it has been imported or was played here. One bad game does not stop the others.',
  input: {
    pdn: z.string().describe('The text of a PDN file, with up to 1,000 games.'),
    variant: optional(variantName).describe(
      'Serves for games that name none. Without it the variant is found by replaying, and the one that fits the rest of the text comes first.',
    ),
    import: optional(anyId).describe(
      'A UUID. Calls that give the same one are one import, and are undone together. Left out, the call is an import by itself.',
    ),
  },
  needs: needs.desk,
  gives: PdnImport,
  async run({ pdn, variant, import: partOf, requestId }, caller): Promise<PdnImport> {
    const imported = await importGames(caller, pdn, {
      variant: variant ?? undefined,
      partOf: partOf ?? undefined,
      requestId: requestId ?? undefined,
    });
    return { ...imported, matches: imported.matches.map(viewStored) };
  },
});

const matchList = listOf(anyId, 0, callLimits.games);

const ofMatches = (type: Change['type'], about: string) =>
  mutation({
    about,
    input: {
      matches: z.array(anyId).describe('Up to 1,000. If one is unknown or was played here, none changes.'),
    },
    needs: needs.desk,
    gives: GraphQLInt,
    async run({ matches, requestId }, { trusted }) {
      const request = checkRequestId(requestId);
      const given = orThrow(parse(matchList, matches, 'matches'));
      const ids = [...new Set(given.map((id) => orThrow(readMatchId(id))))].sort();
      for (let from = 0; from < ids.length; from += batchSize) {
        const found = await Promise.all(
          ids.slice(from, from + batchSize).map((id) => trusted.read(matchKind, id)),
        );
        for (const { state } of found) orThrow(refuseRemoval(state));
      }
      return changeEach(trusted, ids, { type, list: hash('sha256', ids.join(), 'base64url') }, request);
    },
  });

const ofImport = (type: Change['type'], about: string) =>
  mutation({
    about,
    input: { import: anyId.describe("As importPdn's report, or the query imports, gives it.") },
    needs: needs.desk,
    gives: ImportView,
    async run(args, caller) {
      const request = checkRequestId(args.requestId);
      const { id } = await knownImport(caller.trusted, args.import);
      await changeEach(
        caller.trusted,
        await caller.query(stillOwed(id, type)),
        { type, import: id },
        request,
      );
      return viewImport(caller, id);
    },
  });

export const importMutations = {
  importPdn,
  removeImportedMatches: ofMatches(
    'removeMatch',
    'Imported matches only. They leave the archive and every list, and can be imported again. It counts those that were not removed already.',
  ),
  restoreImportedMatches: ofMatches(
    'restoreMatch',
    'Brings removed matches back, and counts those that were removed.',
  ),
  undoImport: ofImport(
    'removeMatch',
    'Removes the games that an import stored, and none that it skipped. One call removes up to 1,000, so call again until stored is 0.',
  ),
  restoreImport: ofImport(
    'restoreMatch',
    'Brings back what undoImport removed. One call restores up to 1,000, so call again until undone is 0.',
  ),
};
