import { Args, Ctx, Mutation, Resolver } from 'type-graphql';
import type { Caller, Context } from '#api/caller.ts';
import { Cost } from '#api/graphql/cost.ts';
import { refusedAs } from '#contract/refusal.ts';
import { idsOf, namePeople } from '#people/person/find.ts';
import type { VariantName } from '../../match/rules/index.ts';
import { ratingOf } from '../../ratings/find.ts';
import { readTournament, tournamentAt } from '../find.ts';
import { tournamentKind } from '../kind.ts';
import { makeMatches } from '../matches.ts';
import { propose } from '../propose.ts';
import type { Command, Proposal } from '../rules/commands.ts';
import { needsProposal } from '../rules/pairing.ts';
import { mostInSwiss } from '../rules/tournament.ts';
import {
  AddEntrantArgs,
  BoardArgs,
  BoardResultArgs,
  CreateTournamentArgs,
  EntrantArgs,
  PairRoundArgs,
  RoundArgs,
  SitOutArgs,
  StartRoundArgs,
  UpdateEntrantArgs,
  UpdateTournamentArgs,
  type EntrantInput,
  type TournamentArgs,
} from './args.ts';
import { TournamentView } from './tournament.ts';

const mostProposals = 5;

async function change(
  caller: Caller,
  type: Command['type'],
  args: TournamentArgs,
  more = {},
): Promise<TournamentView> {
  return new TournamentView(
    tournamentAt(
      await caller.execute(tournamentKind, args.tournament, { ...args, ...more, type }, args.requestId),
    ),
  );
}

/** Each entry with what is known of its person. One that is beyond the limit is left for the rules to refuse. */
async function withOwn(caller: Caller, variant: VariantName, entries: readonly EntrantInput[]) {
  const people = await namePeople(caller, entries.slice(0, mostInSwiss));
  return Promise.all(
    entries.map(async (entry, index) => {
      const person = people[index];
      if (!person) return entry;
      const ids = idsOf(person);
      const { rating } = await ratingOf(caller.vouched(), ids, variant);
      return { ...entry, own: { ids, name: person.name, rating: rating?.value } };
    }),
  );
}

@Resolver()
export class TournamentMutations {
  @Mutation(() => TournamentView, {
    description: 'Sets a checkers tournament up. More entrants may be added later.',
  })
  async createTournament(
    @Args(() => CreateTournamentArgs) args: CreateTournamentArgs,
    @Ctx() { caller }: Context,
  ) {
    caller.permit.toRun();
    return change(
      caller,
      'createTournament',
      { ...args, tournament: args.id },
      { entrants: await withOwn(caller, args.variant, args.entrants) },
    );
  }

  @Mutation(() => TournamentView, {
    description:
      'What is left out stays, and a null clock takes it away. Matches that have been made keep their terms.',
  })
  updateTournament(@Args(() => UpdateTournamentArgs) args: UpdateTournamentArgs, @Ctx() { caller }: Context) {
    return change(caller, 'updateTournament', args);
  }

  @Mutation(() => TournamentView, {
    description:
      'A late entrant has 0 for each round missed. In a round robin that has begun, they can only take the place of its bye.',
  })
  async addEntrant(@Args(() => AddEntrantArgs) args: AddEntrantArgs, @Ctx() { caller }: Context) {
    caller.permit.toWrite();
    const { tournament } = await readTournament(caller, args.tournament);
    const [entrant] = await withOwn(caller, tournament.settings.variant, [args.entrant]);
    return change(caller, 'addEntrant', args, { entrant });
  }

  @Mutation(() => TournamentView, { description: "Mends an entrant's name or rating." })
  updateEntrant(@Args(() => UpdateEntrantArgs) args: UpdateEntrantArgs, @Ctx() { caller }: Context) {
    return change(caller, 'updateEntrant', args);
  }

  @Mutation(() => TournamentView, {
    description:
      'They forfeit a game that has no result yet, and in a round robin all that remain. Their results stay, except as dropEarlyLeavers says.',
  })
  withdrawEntrant(@Args(() => EntrantArgs) args: EntrantArgs, @Ctx() { caller }: Context) {
    return change(caller, 'withdraw', args);
  }

  @Mutation(() => TournamentView, {
    description:
      'Undoes a withdrawal. A forfeit stays where its match was called off, or its round is not the last.',
  })
  readmitEntrant(@Args(() => EntrantArgs) args: EntrantArgs, @Ctx() { caller }: Context) {
    return change(caller, 'readmit', args);
  }

  @Mutation(() => TournamentView, { description: 'In a Swiss, leaves an entrant out of one round, for 0.' })
  sitOut(@Args(() => SitOutArgs) args: SitOutArgs, @Ctx() { caller }: Context) {
    return change(caller, 'sitOut', args);
  }

  @Mutation(() => TournamentView, {
    description:
      'Pairs the next round, by the system or as given. It needs every result of the round before.',
  })
  @Cost(50_000)
  async pairRound(@Args(() => PairRoundArgs) args: PairRoundArgs, @Ctx() { caller }: Context) {
    // The first try has no proposal, so a call that is a repeat, or is refused, costs no pairing.
    let proposal: Proposal | undefined;
    for (let tries = 0; ; tries++) {
      try {
        return await change(caller, 'pairRound', args, { proposal });
      } catch (error) {
        if (
          !refusedAs(error, 'STALE') ||
          error.refusal.details.reason !== needsProposal ||
          tries === mostProposals
        )
          throw error;
      }
      const { tournament, version } = await readTournament(caller, args.tournament);
      proposal = await propose(tournament, version);
    }
  }

  @Mutation(() => TournamentView, {
    description: 'Takes the last round back while it has no result, and aborts its matches.',
  })
  takeBackRound(@Args(() => RoundArgs) args: RoundArgs, @Ctx() { caller }: Context) {
    return change(caller, 'takeBackRound', args);
  }

  @Mutation(() => TournamentView, {
    description:
      'Makes the matches of the round last paired: one for each board that has neither a match nor a result.',
  })
  async startRound(@Args(() => StartRoundArgs) args: StartRoundArgs, @Ctx() { caller }: Context) {
    const { id } = await change(caller, 'startRound', args);
    await makeMatches(caller.asServer(), id);
    return new TournamentView(await readTournament(caller, id));
  }

  @Mutation(() => TournamentView, {
    description:
      'Types a result in, or overrules one, in any round. A match in play ends so, unrated. One that is over stays as it is, and so do the ratings.',
  })
  setBoardResult(@Args(() => BoardResultArgs) args: BoardResultArgs, @Ctx() { caller }: Context) {
    return change(caller, 'rule', args);
  }

  @Mutation(() => TournamentView, {
    description: "Takes back what setBoardResult said, so that the match's own result counts, if it has one.",
  })
  clearBoardResult(@Args(() => BoardArgs) args: BoardArgs, @Ctx() { caller }: Context) {
    return change(caller, 'rule', args);
  }
}
