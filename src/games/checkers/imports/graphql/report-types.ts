import { Field, ID, Int, ObjectType } from 'type-graphql';
import { ListSize } from '#api/graphql/cost.ts';
import { enumOf } from '#api/graphql/enums.ts';
import { Json } from '#api/graphql/scalars.ts';
import type { Details } from '#contract/refusal.ts';
import type { AssumptionReason } from '../../pdn/assumptions.ts';
import { callLimits } from '../../pdn/limits.ts';
import type { ProblemReason } from '../../pdn/problems.ts';
import { MatchView } from '../../match/graphql/views.ts';

const ProblemReasonEnum = enumOf<ProblemReason>(
  'PdnProblemReason',
  'Why a game was not read. Each value names its `details`.',
  {
    NO_GAME: 'The text has neither a tag nor a move.',
    NOT_A_TAG: '`text` starts with a bracket, but is no tag.',
    NOT_A_MOVE: '`text` stands among the moves, but is none.',
    OPEN_COMMENT: 'A { is never closed.',
    OPEN_VARIATION: 'A ( is never closed.',
    STRAY_BRACKET: 'A ) closes no variation.',
    TOO_LARGE: 'The game has over `max` of `limit`, which is "moves", "tags" or "characters".',
    TAG_TOO_LONG: 'The value of `tag` has over `max` characters.',
    VARIANT_NOT_PLAYED: 'The `value` of `tag`, which is "GameType" or "Variant", names other rules.',
    BAD_FEN: 'The FEN tag is no position in `variant`. `refusal` has the `code` and `details` that say why.',
    BAD_MOVE:
      'The `move` of `side` with this `number` is illegal or ambiguous in `variant`. `refusal` has the `code` and `details` that say why.',
    TWO_RESULTS: 'The Result tag says `tag`, which contradicts `afterMoves`.',
  },
);

const AssumptionReasonEnum = enumOf<AssumptionReason>(
  'PdnAssumptionReason',
  'What was assumed of a game that was read. Each value names its `details`.',
  {
    VARIANT_GUESSED:
      '`variant` was guessed. It `fits` so many `of` the games that name none, and so does each of `rivals`.',
    VARIANT_TAG_IGNORED: 'GameType names `variant`, and was followed against the `value` of the Variant tag.',
    VARIANT_GIVEN:
      'The `value` of the Variant tag is unknown, and the `variant` that the call gave was used.',
    BOARD_TURNED: 'The game is ENGLISH as PlayStrategy writes it, with BLACK at the bottom as P1.',
    RESULT_INTERPRETED: 'The unusual score `text` was taken as `result`.',
    RESULT_AGAINST_BOARD:
      'The last position is a win for `winner`, but the written result is another, and was kept.',
    RESULT_NOT_UNDERSTOOD: "The Result tag's `text` was not used.",
    RESULT_LIKE_A_MOVE: 'The last `text` was taken as the result that the tag announces, not as a move.',
    ENDED_BY_REPEATED_TAG: 'The game has no moves, since a second `tag` was taken to start the next.',
    NAME_SHORTENED: "A player's name was cut to `name`.",
  },
);

const detailsField = { description: 'The values that `message` names, so that a client can word it itself.' };

@ObjectType({ simpleResolvers: true, description: 'Why one game of a PDN text was not stored.' })
class PdnProblem {
  @Field(() => Int, { description: 'Which game of the text, from 1.' })
  game!: number;

  @Field(() => Int, { description: 'The line of the text, from 1.' })
  line!: number;

  @Field(() => ProblemReasonEnum)
  reason!: ProblemReason;

  @Field(() => Json, detailsField)
  details!: Details;

  @Field(() => String, { description: 'In English.' })
  message!: string;
}

@ObjectType({
  simpleResolvers: true,
  description: 'Something that a PDN text left open, and how it was settled.',
})
class PdnAssumption {
  @Field(() => [Int], { description: 'The games of the text that it was made for, each counted from 1.' })
  games!: number[];

  @Field(() => Int, { description: 'The line on which the first of those games starts, from 1.' })
  line!: number;

  @Field(() => AssumptionReasonEnum)
  reason!: AssumptionReason;

  @Field(() => Json, detailsField)
  details!: Details;

  @Field(() => String, { description: 'In English.' })
  message!: string;
}

/** A game may bring its own two names, two results and its Variant tag. The other assumptions are shared. */
const mostAssumptions = 6 * callLimits.games;

@ObjectType({ simpleResolvers: true, description: 'What came of each game of a PDN text.' })
export class PdnImport {
  @Field(() => ID, {
    description: 'Give it to undoImport, or to importPdn with the next part of the same file.',
  })
  import!: string;

  @Field(() => [MatchView], { description: 'The games that were read, as stored, in the order of the text.' })
  @ListSize(callLimits.games)
  matches!: MatchView[];

  @Field(() => Int, {
    description: 'How many of `matches` were stored already.',
  })
  skipped!: number;

  @Field(() => [PdnProblem], { description: 'The games that could not be read.' })
  @ListSize(callLimits.games)
  problems!: PdnProblem[];

  @Field(() => [PdnAssumption], { description: 'What a person should check of the games that were read.' })
  @ListSize(mostAssumptions)
  assumptions!: PdnAssumption[];

  @Field(() => String, {
    nullable: true,
    description:
      "A player's name as it was read, with letters beyond ASCII if any has them. Show it, so that a wrong encoding is seen.",
  })
  sampleName!: string | null;
}
