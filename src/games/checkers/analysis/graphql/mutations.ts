import { needs } from '#api/access/needs.ts';
import type { Caller } from '#api/caller.ts';
import { mutation } from '#api/graphql/mutations.ts';
import { checkRequestId } from '#api/trusted.ts';
import { anyId, name, optional } from '#contract/fields.ts';
import { Refused } from '#contract/refusal.ts';
import { knownEngine } from '../../engines/programs.ts';
import { isNamed } from '../../engines/setting.ts';
import { MatchView, viewMatch } from '../../match/graphql/views.ts';
import { matchKind } from '../../match/kind.ts';
import { ownEngine } from '../../match/rules/engines.ts';
import { refuseEngine } from '../../match/rules/set-up.ts';
import type { CheckersSettings } from '../../settings.ts';
import { askerOf, toAskForAnalysis } from '../calls.ts';
import { analysisKind, withBacklog } from '../kinds.ts';
import type { Command } from '../rules/analysis.ts';
import { refuse } from '../rules/refusals.ts';

const ofMatch = {
  input: { match: anyId.describe("The match's id.") },
  needs: needs.writer,
  gives: MatchView,
};

/** The caller has to be one who may read the match. */
async function give(
  caller: Caller,
  { match, requestId }: { match: string; requestId?: string | null },
  commandFor: (view: MatchView) => Command,
): Promise<MatchView> {
  const options = { ...withBacklog, requestId: checkRequestId(requestId) };
  const view = viewMatch(await caller.read(matchKind, match));
  await caller.trusted.execute(analysisKind, view.id, commandFor(view), options);
  return view;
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
      return give(caller, args, ({ match }) => {
        if (!match.end) throw new Refused(refuse.unfinished());
        const unfit = refuseEngine(match.variant, { engine });
        if (unfit) throw new Refused(unfit);
        return { type: 'ask', ...askerOf(caller), engine: engine ?? ownEngine, plies: match.moves.length };
      });
    },
  }),
  removeAnalysis: mutation({
    ...ofMatch,
    about:
      "Stops or discards a match's analysis, which can then be asked for again. It is for whoever asked, the desk and the operator.",
    run: (args, caller) => give(caller, args, () => ({ type: 'remove', ...askerOf(caller) })),
  }),
});
