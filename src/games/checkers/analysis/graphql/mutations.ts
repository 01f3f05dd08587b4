import { needs } from '#api/access/needs.ts';
import type { Caller } from '#api/caller.ts';
import { mutation } from '#api/graphql/mutations.ts';
import { checkRequestId } from '#api/trusted.ts';
import { anyId, name, optional } from '#contract/fields.ts';
import { Refused, refusedAs } from '#contract/refusal.ts';
import { knownEngine } from '../../engines/programs.ts';
import { isNamed } from '../../engines/setting.ts';
import { MatchView, viewMatch, viewStored } from '../../match/graphql/views.ts';
import { matchKind } from '../../match/kind.ts';
import { ownEngine } from '../../match/rules/engines.ts';
import { refuseEngine } from '../../match/rules/set-up.ts';
import type { CheckersSettings } from '../../settings.ts';
import { askerOf, dropOutOfSight, toAskForAnalysis } from '../calls.ts';
import { analysisKind, withBacklog } from '../kinds.ts';
import type { Command } from '../rules/analysis.ts';
import { refuse } from '../rules/refusals.ts';

const ofMatch = {
  input: { match: anyId.describe("The match's id.") },
  needs: needs.writer,
  gives: MatchView,
};

const give = ({ trusted }: Caller, id: string, command: Command, requestId: string | null | undefined) =>
  trusted.execute(analysisKind, id, command, { ...withBacklog, requestId: checkRequestId(requestId) });

/** Staff still see a match that has been removed, and so may remove its analysis. */
export async function readForRemoval(caller: Caller, id: string): Promise<MatchView> {
  const found = await caller.read(matchKind, id);
  return caller.permit.runs ? viewStored(found) : viewMatch(found);
}

export const analysisMutations = (settings: CheckersSettings) => ({
  analyseMatch: mutation({
    ...ofMatch,
    input: {
      ...ofMatch.input,
      engine: optional(name).describe(
        'One of ServerInfo.engines, in place of the built-in computer. INTERNATIONAL only.',
      ),
    },
    about:
      'Has the computer go through a finished match. It runs as a task, yields to live play, and is kept in Match.analysis. Asking again changes nothing. mayAnalyse says whether the caller may ask.',
    async run(args, caller) {
      await toAskForAnalysis(caller, settings);
      const engine = isNamed({ name: ownEngine }, args.engine ?? ownEngine)
        ? undefined
        : knownEngine(settings, args.engine);
      const view = viewMatch(await caller.read(matchKind, args.match));
      const { end, variant, moves } = view.match;
      if (!end) throw new Refused(refuse.unfinished());
      const unfit = refuseEngine(variant, { engine });
      if (unfit) throw new Refused(unfit);
      const asker = await askerOf(caller);
      const command = { type: 'ask', ...asker, engine: engine ?? ownEngine, plies: moves.length } as const;
      const ask = () => give(caller, view.id, command, args.requestId);
      await ask().catch(async (error: unknown) => {
        if (!refusedAs(error, 'LIMIT_EXCEEDED') || error.refusal.details.reason !== 'own-analyses')
          throw error;
        await dropOutOfSight(caller, asker);
        return ask();
      });
      return view;
    },
  }),
  removeAnalysis: mutation({
    ...ofMatch,
    about:
      "Stops or discards a match's analysis, which can then be asked for again. It is for whoever asked, the desk and the operator.",
    async run({ match, requestId }, caller) {
      const view = await readForRemoval(caller, match);
      await give(caller, view.id, { type: 'remove', ...(await askerOf(caller)) }, requestId);
      return view;
    },
  }),
});
