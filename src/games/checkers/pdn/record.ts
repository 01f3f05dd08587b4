import { endOf, type End, type Result } from '../match/rules/ending.ts';
import { makeFen } from '../match/rules/fen.ts';
import type { Side } from '../match/rules/side.ts';
import { variants, type VariantName } from '../match/rules/variant.ts';
import { assumed, type Assumed } from './assumptions.ts';
import type { WrittenGame } from './games.ts';
import { isUnknown, nameIn, plainName, tagNamed } from './header.ts';
import { gameLimits } from './limits.ts';
import { importedTags } from './own-tags.ts';
import { excerpt, Flaw } from './problems.ts';
import type { Replay } from './replay.ts';
import { isUsualResult, parseResult } from './result.ts';
import type { GameRecord, Player, Tag } from '../match/rules/events.ts';

type Assume = (assumption: Assumed) => void;

/** What makes a game's tags too large for a match, if anything. */
export function excess({ line, tags }: WrittenGame): Flaw | undefined {
  const { own, added } = importedTags(tags);
  if (own.length > gameLimits.tags)
    return Flaw.at(line, 'TOO_LARGE', { limit: 'tags', max: gameLimits.tags });
  const long = [...own, ...ofPlay(added)].find(({ value }) => value.length > gameLimits.tagLength);
  return long && Flaw.at(line, 'TAG_TOO_LONG', { tag: excerpt(long.name), max: gameLimits.tagLength });
}

export function recordOf(
  name: VariantName,
  game: WrittenGame,
  played: Replay,
  assume: Assume,
): GameRecord | Flaw {
  const variant = variants[name];
  const result = resultOf(name, game, assume);
  if (result instanceof Flaw) return result;
  const onBoard = endOf(variant, played.position, played.moves, played.start);
  const explained = onBoard && (result ? onBoard.result === result : onBoard.result !== 'DRAW');
  if (onBoard && !explained && onBoard.result !== 'DRAW' && result !== 'NO_RESULT')
    assume(assumed('RESULT_AGAINST_BOARD', { winner: onBoard.result === 'BLACK_WON' ? 'BLACK' : 'WHITE' }));
  const end: End = explained ? onBoard : { result: result ?? 'NO_RESULT', ending: 'RECORDED' };
  const { own, added } = importedTags(game.tags);
  const player = (side: Side, colour: string): Player => {
    const tag = tagNamed(game.tags, colour) ?? tagNamed(game.tags, side === variant.first ? 'P1' : 'P2');
    const name = !tag || (isUnknown(tag.value) && !tagNamed(added, colour)) ? undefined : nameIn(tag.value);
    if (!tag || name === undefined) return {};
    if (name !== plainName(tag.value)) assume(assumed('NAME_SHORTENED', { name }));
    return { name };
  };
  const playTags = ofPlay(added);
  return {
    variant: name,
    fen: makeFen(variant, played.start),
    moves: played.moves,
    end,
    black: player('BLACK', 'Black'),
    white: player('WHITE', 'White'),
    tags: own,
    ...(playTags.length > 0 && { playTags }),
  };
}

/** Of the tags that an export added, those that tell what a record holds nowhere else. */
const ofPlay = (added: readonly Tag[]) =>
  ['Date', 'TimeControl'].flatMap((name) => tagNamed(added, name) ?? []);

/** PDN 3.0 ends every game with `*`, so either place may hold the result alone. */
function resultOf(variant: VariantName, game: WrittenGame, assume: Assume): Result | Flaw | undefined {
  const [tag, afterMoves] = [tagNamed(game.tags, 'Result')?.value ?? '', game.result?.text ?? ''];
  const [tagged, final] = [parseResult(variant, tag), parseResult(variant, afterMoves)];
  const decides = (result: Result | undefined) => result !== undefined && result !== 'NO_RESULT';
  if (game.result && decides(tagged) && decides(final) && tagged !== final)
    return Flaw.at(game.result.line, 'TWO_RESULTS', { tag: excerpt(tag), afterMoves });

  if (!tagged && !isUnknown(tag)) assume(assumed('RESULT_NOT_UNDERSTOOD', { text: excerpt(tag) }));
  const [text, result] = decides(final) || !tagged ? [afterMoves, final] : [tag, tagged];
  if (decides(result) && !isUsualResult(text))
    assume(assumed('RESULT_INTERPRETED', { text: excerpt(text), result }));
  return result;
}
