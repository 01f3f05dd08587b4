import type { Moment } from '#contract/kind.ts';
import { Refusal } from '#contract/refusal.ts';
import { variants } from '../../match/rules/variant.ts';
import { bergerRound, type Meeting } from './berger.ts';
import type { CommandOf, Proposal } from './commands.ts';
import type { Event } from './events.ts';
import { forfeitAt } from './presence.ts';
import { refuse } from './refusals.ts';
import {
  entrantOf,
  fieldOf,
  isErased,
  isSwiss,
  numbersOf,
  present,
  resultOf,
  roundsInAll,
  stillIn,
  unfinishedRound,
  type Entrant,
  type Pair,
  type Round,
  type Tournament,
} from './tournament.ts';

/** The reason of a refusal that the server answers by itself, with a proposal. */
export const needsProposal = 'changed-while-pairing';

export const seated = ({ settings }: Tournament, [first, second]: Meeting): Pair =>
  variants[settings.variant].first === 'WHITE'
    ? { white: first, black: second }
    : { white: second, black: first };

export function pairRound(
  tournament: Tournament,
  command: CommandOf<'pairRound'>,
  { version }: Moment,
): Event | Refusal {
  const round = tournament.rounds.length + 1;
  const pairing =
    refuseNextRound(tournament, command.round ?? round) ??
    (command.boards
      ? byHand(tournament, command.boards)
      : isSwiss(tournament)
        ? proposed(round, command.proposal?.version === version ? command.proposal : undefined)
        : byTable(tournament, round));
  if (pairing instanceof Refusal) return pairing;
  const remaining = stillIn(tournament);
  const those = (holds: (entrant: Entrant) => unknown) => {
    const numbers = numbersOf(tournament, holds);
    return numbers.length > 0 ? numbers : undefined;
  };
  return {
    type: 'RoundPaired',
    round,
    boards: pairing.boards.map(({ white, black }) => ({
      white,
      black,
      forfeited: forfeitAt({ white, black }, remaining),
    })),
    bye: pairing.bye,
    field: round === 1 && !isSwiss(tournament) ? remaining : undefined,
    withdrew: those((each) => isErased(each) && !each.withdrawn),
    lapsed: those((each) => (each.withdrawn ?? isErased(each)) && each.halfPointByes?.includes(round)),
  };
}

function refuseNextRound(tournament: Tournament, meant: number): Refusal | undefined {
  const { rounds } = tournament;
  if (meant !== rounds.length + 1) return refuse.notNextRound(rounds.length + 1, meant);
  const round = unfinishedRound(tournament);
  const boards = rounds[round - 1]?.boards.flatMap((board, index) => (resultOf(board) ? [] : index + 1));
  if (boards) return refuse.roundUnfinished(round, boards);
  if (rounds.length >= roundsInAll(tournament)) return refuse.allPaired(rounds.length);
  if ((tournament.field ?? present(tournament)).length >= 2) return undefined;
  return refuse.tooFew();
}

function proposed(round: number, proposal: Proposal | undefined): Round | Refusal {
  if (!proposal) return refuse.needsProposal();
  return proposal.pairing ?? refuse.allMet(round);
}

/** The table's round of this number. After a pairing by hand, it is the next one whose games are all still due. */
function byTable(tournament: Tournament, round: number): Round | Refusal {
  const due = tournament.settings.system === 'DOUBLE_ROUND_ROBIN' ? 2 : 1;
  const keyOf = ({ white, black }: Pair) => `${Math.min(white, black)} ${Math.max(white, black)}`;
  const met = new Map<string, number>();
  for (const key of tournament.rounds.flatMap(({ boards }) => boards.map(keyOf)))
    met.set(key, (met.get(key) ?? 0) + 1);
  const all = roundsInAll(tournament);
  for (let ahead = 0; ahead < all; ahead++) {
    const pairing = byBerger(tournament, ((round - 1 + ahead) % all) + 1);
    if (pairing.boards.every((board) => (met.get(keyOf(board)) ?? 0) < due)) return pairing;
  }
  return refuse.leftTable(round);
}

function byBerger(tournament: Tournament, round: number): Round {
  const field = fieldOf(tournament);
  const boards: Pair[] = [];
  let bye: number | undefined;
  for (const places of bergerRound(field.length + (field.length % 2), round)) {
    const [first, second] = places.map((place) => field[place - 1]);
    if (first && second) boards.push(seated(tournament, [first, second]));
    else bye = first ?? second;
  }
  return { boards, bye };
}

/** The organiser may let two meet again. One entrant who is left over has the bye, and several miss the round. */
function byHand(tournament: Tournament, boards: readonly Pair[]): Round | Refusal {
  const named = boards.flatMap(({ white, black }) => [white, black]);
  const expected = present(tournament);
  for (const [index, entrant] of named.entries()) {
    if (!entrantOf(tournament, entrant)) return refuse.noSuch('entrant', entrant);
    if (named.indexOf(entrant) < index) return refuse.pairedTwice(entrant);
    if (!(tournament.field ?? expected).includes(entrant)) return refuse.notPresent(entrant);
  }
  const leftOver = expected.filter((entrant) => !named.includes(entrant));
  return { boards, bye: leftOver.length === 1 ? leftOver[0] : undefined };
}
