import { quote } from '#contract/fields.ts';
import { bad, barred, notFound, overLimit, stale, type RefusalTable } from '#contract/refusal.ts';

export const refuse = {
  noChallenge: (id: string) =>
    notFound('no-challenge').saying(
      `No challenge with the id ${quote(id)} is open. It may have lapsed or been cancelled.`,
    ),
  challengeTaken: () => stale('challenge-taken').saying('That challenge has just been accepted.'),
  samePerson: (field: string) => bad(field, 'same-person').saying('Nobody can play against themself.'),
  othersChallenge: () => barred('others-challenge').saying('That challenge is between other people.'),
  ownChallenges: (limit: number) =>
    overLimit('own-challenges', { limit }).saying(
      `A person may have ${limit} open challenges. Cancel one first.`,
    ),
  lobbyFull: (limit: number) =>
    overLimit('lobby-full', { limit }).saying(`The lobby holds ${limit} challenges. Accept one of them.`),
} satisfies RefusalTable;
