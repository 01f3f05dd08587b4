import type { MoveRule } from '../match/rules/moves/move-rule.ts';
import { words } from '#web/browser/language.ts';

/** What a refusal's details say of the rule that a move broke. */
export interface Broken {
  readonly rule: MoveRule;
  readonly at?: string;
  readonly takes?: number;
  readonly most?: number;
}

/** Each rule as a beginner needs it. The board marks the pieces that can move meanwhile. */
export const ruleWords = words<Record<MoveRule, (broken: Broken) => string>>({
  en: {
    'not-your-turn': () => 'It is the other side’s turn. Wait for their move.',
    'light-square': () => 'Pieces move diagonally, and only on the dark squares.',
    'no-piece': ({ at }) => `There is no piece on ${at}. First pick one of the marked pieces.`,
    'opponents-piece': ({ at }) => `The piece on ${at} is the other side’s. Pick one of the marked pieces.`,
    'same-square': () => 'A piece has to leave its square.',
    occupied: ({ at }) =>
      `${at} is occupied. A piece lands only on an empty square, and captures by jumping.`,
    'not-diagonal': () => 'A piece moves only along a diagonal.',
    'short-king': () => 'Under these rules a king steps one square, or jumps a piece next to it.',
    'too-far': () => 'That is too far. A man steps one square, or jumps a piece next to it.',
    'own-piece': ({ at }) => `Your own piece on ${at} is in the way, and cannot be jumped.`,
    'jumped-twice': ({ at }) => `The piece on ${at} is already taken, and cannot be jumped twice.`,
    'two-pieces': ({ at }) => `The piece on ${at} is in the way. A jump passes over only one piece.`,
    backwards: () => 'A man steps only forwards. Only a king steps back.',
    'backward-capture': () => 'Under these rules a man captures only forwards.',
    'step-in-chain': () => 'A capture goes on only by jumping another piece.',
    'crowning-ends-move': ({ at }) => `A man that reaches the far row is crowned, and stops on ${at}.`,
    'must-capture': () => 'Capturing is compulsory. Jump with one of the marked pieces.',
    'must-finish': ({ at }) => `A capture must be finished, and this one goes on from ${at}.`,
    'must-land-to-go-on': () => 'A king must land where it can go on capturing.',
    'must-take-most': ({ takes, most }) =>
      `You must take the most pieces. That takes ${takes}, and a marked piece can take ${most}.`,
  },
  pt: {
    'not-your-turn': () => 'É a vez do outro lado. Espere o lance dele.',
    'light-square': () => 'As peças andam na diagonal, e só nas casas escuras.',
    'no-piece': ({ at }) => `Não há peça em ${at}. Escolha antes uma das peças marcadas.`,
    'opponents-piece': ({ at }) => `A peça em ${at} é do outro lado. Escolha uma das peças marcadas.`,
    'same-square': () => 'A peça precisa sair da sua casa.',
    occupied: ({ at }) => `A casa ${at} está ocupada. A peça só para em casa vazia, e captura saltando.`,
    'not-diagonal': () => 'A peça só anda na diagonal.',
    'short-king': () => 'Nestas regras a dama anda uma casa, ou salta uma peça vizinha.',
    'too-far': () => 'É longe demais. A pedra anda uma casa, ou salta uma peça vizinha.',
    'own-piece': ({ at }) => `Sua peça em ${at} está no caminho, e não pode ser saltada.`,
    'jumped-twice': ({ at }) => `A peça em ${at} já foi capturada, e não pode ser saltada de novo.`,
    'two-pieces': ({ at }) => `A peça em ${at} está no caminho. Um salto passa por uma peça só.`,
    backwards: () => 'A pedra só anda para a frente. Só a dama anda para trás.',
    'backward-capture': () => 'Nestas regras a pedra só captura para a frente.',
    'step-in-chain': () => 'A captura só continua saltando outra peça.',
    'crowning-ends-move': ({ at }) => `A pedra que chega à última fileira vira dama, e para em ${at}.`,
    'must-capture': () => 'A captura é obrigatória. Salte com uma das peças marcadas.',
    'must-finish': ({ at }) => `A captura deve ir até o fim, e esta continua depois de ${at}.`,
    'must-land-to-go-on': () => 'A dama deve parar onde possa continuar capturando.',
    'must-take-most': ({ takes, most }) =>
      `É obrigatório capturar o maior número. Esse lance toma ${takes}, e uma peça marcada toma ${most}.`,
  },
});
