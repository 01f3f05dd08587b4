import { GraphQLBoolean } from 'graphql';
import type { Caller } from '#api/caller.ts';
import { derivedId } from '#api/derived-id.ts';
import { mutationsOf } from '#api/graphql/mutations.ts';
import type { Given } from '#contract/commands.ts';
import type { Outcome } from '#contract/kind.ts';
import { anyId } from '#contract/fields.ts';
import { Refused, refusedAs } from '#contract/refusal.ts';
import { idsOf, knownPeople } from '#people/person/find.ts';
import { knownEngine } from '../../engines/programs.ts';
import { matchKind } from '../../match/kind.ts';
import type { VariantName } from '../../match/rules/index.ts';
import { ratingOf } from '#people/ratings/find.ts';
import type { CheckersSettings } from '../../settings.ts';
import { readTournament, tournamentAt } from '../find.ts';
import { tournamentKind } from '../kind.ts';
import { callOff, makeMatches } from '../matches.ts';
import { propose } from '../propose.ts';
import { commands, type GivenEntry, type Proposal } from '../rules/commands.ts';
import type { Event } from '../rules/events.ts';
import { needsProposal } from '../rules/pairing.ts';
import { refuse } from '../rules/refusals.ts';
import { editionOf, mostInSwiss, type State } from '../rules/tournament.ts';
import { abortsIn } from '../tasks.ts';
import { readingCost } from './scoresheet.ts';
import { TournamentView } from './tournament.ts';

const mostProposals = 5;

/** Each entry with what is known of its person or its engine. One that is beyond the limit is left for the rules to refuse. */
async function withOwn(caller: Caller, variant: VariantName, entries: readonly Given<GivenEntry>[]) {
  const people = await knownPeople(
    caller,
    entries.slice(0, mostInSwiss).map(({ person }) => person),
  );
  return Promise.all(
    entries.map(async (entry, index) => {
      const person = people[index];
      const engine = knownEngine(caller.node.settings.checkers as CheckersSettings, entry.engine);
      if (!person) return { ...entry, engine };
      const ids = idsOf(person);
      const { rating } = await ratingOf(caller.trusted, ids, variant);
      return { ...entry, engine, own: { ids, name: person.name, rating: rating?.value } };
    }),
  );
}

/** A repeated call may have been for an earlier tournament with this id, and must not be answered with the one that has it now. */
function viewAfter(outcome: Outcome<State, Event>): TournamentView {
  if (outcome.firstVersion <= (editionOf(outcome.state) ?? 0)) throw new Refused(refuse.deleted());
  return new TournamentView(tournamentAt(outcome));
}

interface Entering {
  readonly tournament: string;
  readonly round?: unknown;
  readonly board?: unknown;
  readonly requestId?: string | null | undefined;
}

/** The tournament, the new match, which a repeated call names again, and the one that the board has. */
async function streamsToEnter({ trusted }: Caller, { tournament, round, board, requestId }: Entering) {
  const { state } = await trusted.read(tournamentKind, tournament);
  const had = state.tournament?.rounds[Number(round) - 1]?.boards[Number(board) - 1]?.entered?.match;
  const made = derivedId(`entered:${tournament.toLowerCase()}`, requestId);
  const matches = had && had !== made ? [made, had] : [made];
  return [tournament, ...matches.map((id) => ({ kind: matchKind, id }))] as const;
}

const gives = TournamentView;

export const tournamentMutations = mutationsOf(commands, {
  place: { tournament: anyId },
  async send(caller, call) {
    const { type, tournament, requestId } = call;
    const streams = type === 'enterMoves' ? await streamsToEnter(caller, call) : tournament;
    return caller.execute(tournamentKind, streams, call, requestId);
  },
  usual: () => ({ gives, run: (send) => send().then(viewAfter) }),
  own: {
    createTournament: {
      place: { id: anyId.describe('Up to 64 ASCII letters, digits, - or _. Case does not count.') },
      gives,
      run: async (send, args: Given<{ id?: string; variant: VariantName; entrants: GivenEntry[] }>, caller) =>
        send({ tournament: args.id, entrants: await withOwn(caller, args.variant, args.entrants) }).then(
          viewAfter,
        ),
    },
    deleteTournament: {
      gives: GraphQLBoolean,
      async run(send, _args, { trusted }) {
        const { id, state, event } = await send();
        if (state.deleted) await Promise.all(abortsIn(id, state).map((each) => callOff(trusted, each)));
        return event !== null;
      },
    },
    addEntrant: {
      gives,
      async run(send, args, caller) {
        const { tournament } = await readTournament(caller, args.tournament);
        const [entrant] = await withOwn(caller, tournament.settings.variant, [args.entrant]);
        return viewAfter(await send({ entrant }));
      },
    },
    updateEntrant: {
      gives,
      async run(send, { person }, caller) {
        const [found] = await knownPeople(caller, [person]);
        return viewAfter(await send({ own: found && { ids: idsOf(found), name: found.name } }));
      },
    },
    enterMoves: {
      gives,
      cost: readingCost,
      async run(send, { tournament, round }, caller) {
        const found = await caller.trusted.read(tournamentKind, tournament);
        const organises = caller.may(tournamentKind, found, { type: 'takeBackRound', round });
        return viewAfter(await send({ byOrganiser: organises || undefined }));
      },
    },
    pairRound: {
      gives,
      cost: 50_000,
      async run(send, args, caller) {
        // The first try has no proposal, so a call that is a repeat, or is refused, costs no pairing.
        let proposal: Proposal | undefined;
        for (let tries = 0; ; tries++) {
          try {
            return viewAfter(await send({ proposal }));
          } catch (error) {
            const asks = refusedAs(error, 'STALE') && error.refusal.details.reason === needsProposal;
            if (!asks || tries === mostProposals) throw error;
          }
          const { tournament, version } = await readTournament(caller, args.tournament);
          proposal = await propose(tournament, version);
        }
      },
    },
    startRound: {
      gives,
      async run(send, _args, caller) {
        const { id } = viewAfter(await send());
        await makeMatches(caller.trusted, id);
        return new TournamentView(await readTournament(caller, id));
      },
    },
  },
});
