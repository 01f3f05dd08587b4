import { words } from './language.ts';
import type { Refusal } from '#client/index.ts';

/** Words for refusals, by `details.reason` where there is one, and else by code. */
export type Wording = Partial<Record<string, (details: Record<string, string>) => string>>;

const common = words<Wording>({
  en: {
    BAD_USER_INPUT: ({ min, max, field = '' }) =>
      /name|team|member|guild|note|label/i.test(field)
        ? 'A name takes 1 to 60 characters.'
        : max
          ? `That value must be from ${min} to ${max}.`
          : 'That is not a valid entry.',
    identifier: () => 'An id takes 1 to 64 plain letters, digits, - or _, with no spaces or accents.',
    'unreadable-name': () =>
      'Others could not read that name: it is blank, or has hidden marks. Type it afresh.',
    NOT_FOUND: () => 'That could not be found.',
    ALREADY_EXISTS: () => 'That is already there.',
    LIMIT_EXCEEDED: () => 'There is no room for more.',
    STALE: () => 'The game had moved on, so that was not counted.',
    'changed-meanwhile': () =>
      'Another device changed this meanwhile, so nothing was saved. Check it, and try again.',
    UNAUTHENTICATED: () => 'This needs a link from the front desk, or the operator key.',
    expired: () => 'Your link has expired. Ask for a new one.',
    revoked: () => 'Your link has been revoked. Ask the front desk for a new one.',
    wrong: () => 'Your link or key is not valid here.',
    FORBIDDEN: () => 'Your link does not allow this.',
    'in-match': () => 'The computer gives you no help until your rated or tournament match has ended.',
    'earlier-party': () => 'Your link was for an earlier party. Ask the front desk for a new one.',
    operator: () => 'Only the front desk can do this.',
    key: () => 'Only the operator can do this, with the key.',
    naming: () => 'Only the front desk and the person themself can say whose a game is.',
    'no-person': () => 'That person is no longer registered.',
    unreadable: () => 'This game has stopped, because its record cannot be read. Tell the front desk.',
    'double-tap': () => 'A double tap counts once. If you meant two, tap again.',
    'still-sending': () => 'A tap was not counted, because the one before it was still being sent.',
    unanswered: () => 'The page was closed before your last tap was answered. Check whether it counted.',
    'no-answer': () => 'The server did not answer. Try again.',
    other: () => 'Something went wrong. Try again.',
  },
  pt: {
    BAD_USER_INPUT: ({ min, max, field = '' }) =>
      /name|team|member|guild|note|label/i.test(field)
        ? 'Um nome tem de 1 a 60 caracteres.'
        : max
          ? `Esse valor deve ser de ${min} a ${max}.`
          : 'Esse valor não é válido.',
    identifier: () => 'Um código tem de 1 a 64 letras, algarismos, - ou _, sem espaços nem acentos.',
    'unreadable-name': () =>
      'Os outros não leriam esse nome: ele está em branco ou tem marcas ocultas. Digite-o de novo.',
    NOT_FOUND: () => 'Não foi encontrado.',
    ALREADY_EXISTS: () => 'Isso já existe.',
    LIMIT_EXCEEDED: () => 'Não há espaço para mais.',
    STALE: () => 'O jogo já tinha avançado, e isso não foi contado.',
    'changed-meanwhile': () =>
      'Outro aparelho alterou isto nesse meio-tempo, e nada foi salvo. Confira e tente de novo.',
    UNAUTHENTICATED: () => 'É preciso um link da recepção ou a chave do operador.',
    expired: () => 'Seu link expirou. Peça um novo.',
    revoked: () => 'Seu link foi revogado. Peça um novo na recepção.',
    wrong: () => 'Seu link ou chave não vale aqui.',
    FORBIDDEN: () => 'Seu link não permite isso.',
    'in-match': () => 'O computador só ajuda você depois que sua partida com rating ou de torneio terminar.',
    'earlier-party': () => 'Seu link era de um grupo anterior. Peça um novo na recepção.',
    operator: () => 'Só a recepção pode fazer isso.',
    key: () => 'Só o operador pode fazer isso, com a chave.',
    naming: () => 'Só a recepção e a própria pessoa podem dizer de quem é um jogo.',
    'no-person': () => 'Essa pessoa não está mais cadastrada.',
    unreadable: () => 'Este jogo parou, porque seu registro não pode ser lido. Avise a recepção.',
    'double-tap': () => 'Um toque duplo conta uma vez. Se eram dois, toque de novo.',
    'still-sending': () => 'Um toque não foi contado, porque o anterior ainda estava sendo enviado.',
    unanswered: () => 'A página foi fechada antes da resposta ao seu último toque. Confira se ele contou.',
    'no-answer': () => 'O servidor não respondeu. Tente de novo.',
    other: () => 'Algo deu errado. Tente de novo.',
  },
});

/** A refusal in the reader's language. The server's own message is in English, and for developers. */
export function explain({ code, details }: Pick<Refusal, 'code' | 'details'>, own: Wording = {}): string {
  const reason = typeof details.reason === 'string' ? details.reason : code;
  const word = own[reason] ?? common[reason] ?? own[code] ?? common[code] ?? common.other;
  return (
    word?.(
      Object.fromEntries(
        Object.entries(details).map(([key, value]) => [
          key,
          Array.isArray(value) ? value.join(', ') : String(value),
        ]),
      ),
    ) ?? code
  );
}
