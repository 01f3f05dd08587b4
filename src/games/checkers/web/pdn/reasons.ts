import type { AssumptionDetails, ProblemDetails, RuleRefusal, Wordings } from '../../pdn/reasons.ts';
import { words } from '#web/browser/language.ts';
import { Refusal } from '#client/index.ts';
import { explain, type Wording } from '#web/browser/refusals.ts';
import type { Variant } from '#web/generated/graphql.ts';
import { t } from '../words.ts';

/** Why the rules refuse a written move or FEN. */
const causes = words<Wording>({
  en: {
    BAD_USER_INPUT: () => 'That board has no such square.',
    AMBIGUOUS_MOVE: ({ moves }) => `It could be any of ${moves}. Write its full path.`,
    CAPTURE_REQUIRED: ({ moves }) => `A capture is compulsory: ${moves}.`,
    ILLEGAL_MOVE: ({ moves }) => (moves ? `That piece can play ${moves}.` : 'That piece has no such move.'),
    'must-finish': ({ moves }) => `A capture must be finished: ${moves}.`,
    'must-take-most': ({ moves }) => `The capture that takes the most is compulsory: ${moves}.`,
    'light-square': ({ at }) => `${at} is a light square.`,
    'no-piece': ({ at }) => `There is no piece on ${at}.`,
    'opponents-piece': ({ at }) => `The piece on ${at} is the other side’s.`,
    occupied: ({ at }) => `${at} is occupied.`,
    malformed: () => 'It needs the side to move and each side’s pieces, as in W:W31,K32:B1,2.',
    'empty-board': () => 'It has no piece.',
    'not-a-square': ({ square }) => `“${square}” is no square that is played on.`,
    'repeated-square': ({ square }) => `It has ${square} twice.`,
    'uncrowned-man': ({ square }) =>
      `The man on ${square} would have been crowned. Write K${square} for a king.`,
  },
  pt: {
    BAD_USER_INPUT: () => 'Esse tabuleiro não tem essa casa.',
    AMBIGUOUS_MOVE: ({ moves }) => `Pode ser qualquer um destes: ${moves}. Escreva o caminho inteiro.`,
    CAPTURE_REQUIRED: ({ moves }) => `A captura é obrigatória: ${moves}.`,
    ILLEGAL_MOVE: ({ moves }) => (moves ? `Essa peça pode jogar ${moves}.` : 'Essa peça não tem esse lance.'),
    'must-finish': ({ moves }) => `A captura deve ir até o fim: ${moves}.`,
    'must-take-most': ({ moves }) => `É obrigatório capturar o maior número de peças: ${moves}.`,
    'light-square': ({ at }) => `A casa ${at} é clara.`,
    'no-piece': ({ at }) => `Não há peça em ${at}.`,
    'opponents-piece': ({ at }) => `A peça em ${at} é do outro lado.`,
    occupied: ({ at }) => `A casa ${at} está ocupada.`,
    malformed: () => 'Ela precisa do lado que joga e das peças de cada lado, como em W:W31,K32:B1,2.',
    'empty-board': () => 'Ela não tem nenhuma peça.',
    'not-a-square': ({ square }) => `“${square}” não é uma casa em que se joga.`,
    'repeated-square': ({ square }) => `A casa ${square} aparece duas vezes.`,
    'uncrowned-man': ({ square }) =>
      `A pedra em ${square} já teria virado dama. Escreva K${square} para uma dama.`,
  },
});

const cause = ({ code, details }: RuleRefusal) =>
  explain(new Refusal('', code, { reason: details.rule, ...details }), causes);
const rules = (variant: string) => t.variants[variant as Variant];
const played = Object.values(t.variants).join(', ');
const inPortuguese = { moves: 'lances', characters: 'caracteres', tags: 'etiquetas' };

export const problemWords = words<Wordings<ProblemDetails>>({
  en: {
    NO_GAME: () => 'The text has no game: neither a tag nor a move.',
    NOT_A_TAG: ({ text }) => `“${text}” is not a tag such as [Event "Open"].`,
    NOT_A_MOVE: ({ text }) => `“${text}” is not a move.`,
    OPEN_COMMENT: () => 'A comment opens with { and is never closed.',
    OPEN_VARIATION: () => 'A variation opens with ( and is never closed.',
    STRAY_BRACKET: () => 'A ) closes no variation.',
    TOO_LARGE: ({ limit, max }) => `A game may have ${max} ${limit}, and this one has more.`,
    TAG_TOO_LONG: ({ tag, max }) => `The tag “${tag}” has over ${max} characters.`,
    VARIANT_NOT_PLAYED: ({ tag, value }) =>
      `${tag} “${value}” is not played here. These are: ${played}.${tag === 'Variant' ? ' If it is one of them by another name, choose that one.' : ''}`,
    BAD_FEN: ({ variant, refusal }) => `The FEN tag is no position (${rules(variant)}). ${cause(refusal)}`,
    BAD_MOVE: ({ variant, side, number, move, refusal }) =>
      `${t.sides[side]}’s move ${number}, ${move}, cannot be played (${rules(variant)}). ${cause(refusal)}`,
    TWO_RESULTS: ({ tag, afterMoves }) =>
      `The moves end with ${afterMoves}, but the Result tag says “${tag}”.`,
  },
  pt: {
    NO_GAME: () => 'O texto não tem partida: nem etiqueta, nem lance.',
    NOT_A_TAG: ({ text }) => `“${text}” não é uma etiqueta como [Event "Open"].`,
    NOT_A_MOVE: ({ text }) => `“${text}” não é um lance.`,
    OPEN_COMMENT: () => 'Um comentário abre com { e não é fechado.',
    OPEN_VARIATION: () => 'Uma variante abre com ( e não é fechada.',
    STRAY_BRACKET: () => 'Há um ) que não fecha nenhuma variante.',
    TOO_LARGE: ({ limit, max }) => `Uma partida pode ter ${max} ${inPortuguese[limit]}, e esta tem mais.`,
    TAG_TOO_LONG: ({ tag, max }) => `A etiqueta “${tag}” tem mais de ${max} caracteres.`,
    VARIANT_NOT_PLAYED: ({ tag, value }) =>
      `${tag} “${value}” não se joga aqui. As regras são: ${played}.${tag === 'Variant' ? ' Se for uma delas com outro nome, escolha-a.' : ''}`,
    BAD_FEN: ({ variant, refusal }) =>
      `A etiqueta FEN não é uma posição (${rules(variant)}). ${cause(refusal)}`,
    BAD_MOVE: ({ variant, side, number, move, refusal }) =>
      `O lance ${number} das ${t.sides[side]}, ${move}, não pode ser jogado (${rules(variant)}). ${cause(refusal)}`,
    TWO_RESULTS: ({ tag, afterMoves }) =>
      `Os lances terminam com ${afterMoves}, mas a etiqueta Result diz “${tag}”.`,
  },
});

export const assumptionWords = words<Wordings<AssumptionDetails>>({
  en: {
    VARIANT_GUESSED: ({ variant, fits, of, rivals }) =>
      `No rules are named, so they were guessed from the moves: ${rules(variant)}. Games that fit them: ${fits} of ${of}.` +
      (rivals.length > 0 ? ` As many fit: ${rivals.map(rules).join(', ')}.` : ''),
    VARIANT_TAG_IGNORED: ({ value, variant }) =>
      `The Variant tag says “${value}”, but GameType was followed: ${rules(variant)}.`,
    VARIANT_GIVEN: ({ value, variant }) =>
      `The Variant tag says “${value}”, which is unknown, so your choice was followed: ${rules(variant)}.`,
    RESULT_AGAINST_BOARD: ({ winner }) =>
      `${winner === 'BLACK' ? 'Black' : 'White'} has won in the last position, but the written result is another, and was kept.`,
    BOARD_TURNED: () =>
      'The board was turned round, as PlayStrategy writes English checkers: e3-f4 is 10-14, and P1 is Black.',
    RESULT_INTERPRETED: ({ text, result }) => `The result “${text}” was taken as: ${t.results[result]}.`,
    RESULT_NOT_UNDERSTOOD: ({ text }) => `The Result tag “${text}” was not understood, and was not used.`,
    RESULT_LIKE_A_MOVE: ({ text }) =>
      `The last ${text} was taken as the result that the Result tag announces, not as a move.`,
    ENDED_BY_REPEATED_TAG: ({ tag }) =>
      `A second “${tag}” tag was taken as the start of the next game, so this one has no moves.`,
    NAME_SHORTENED: ({ name }) => `A name was shortened to “${name}”. Its tag is kept whole.`,
  },
  pt: {
    VARIANT_GUESSED: ({ variant, fits, of, rivals }) =>
      `O texto não diz as regras, e elas foram deduzidas dos lances: ${rules(variant)}. Partidas que cabem nelas: ${fits} de ${of}.` +
      (rivals.length > 0 ? ` O mesmo número cabe em: ${rivals.map(rules).join(', ')}.` : ''),
    VARIANT_TAG_IGNORED: ({ value, variant }) =>
      `A etiqueta Variant diz “${value}”, mas valeu a GameType: ${rules(variant)}.`,
    VARIANT_GIVEN: ({ value, variant }) =>
      `A etiqueta Variant diz “${value}”, que é desconhecida, e valeu a sua escolha: ${rules(variant)}.`,
    RESULT_AGAINST_BOARD: ({ winner }) =>
      `As ${winner === 'BLACK' ? 'pretas' : 'brancas'} venceram na última posição, mas o resultado escrito é outro, e foi mantido.`,
    BOARD_TURNED: () =>
      'O tabuleiro foi girado, como o PlayStrategy escreve as damas inglesas: e3-f4 é 10-14, e P1 são as Pretas.',
    RESULT_INTERPRETED: ({ text, result }) => `O resultado “${text}” foi lido como: ${t.results[result]}.`,
    RESULT_NOT_UNDERSTOOD: ({ text }) => `A etiqueta Result “${text}” não foi entendida, e não foi usada.`,
    RESULT_LIKE_A_MOVE: ({ text }) =>
      `O último ${text} foi lido como o resultado que a etiqueta Result anuncia, e não como lance.`,
    ENDED_BY_REPEATED_TAG: ({ tag }) =>
      `Uma segunda etiqueta “${tag}” foi lida como o começo da partida seguinte, e esta ficou sem lances.`,
    NAME_SHORTENED: ({ name }) => `Um nome foi encurtado para “${name}”. A etiqueta foi guardada inteira.`,
  },
});
