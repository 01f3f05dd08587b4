import type { Reply } from '#api/rest/endpoint.ts';
import type { Details, Refusal, SharedCode } from '#contract/refusal.ts';
import type { SharedRow } from '#contract/shared-refusals.ts';
import { worded, type KeyOf, type RowsOf, type WordsFor } from '#contract/wording.ts';
import { keys, letters } from './fields.ts';
import type { MoveRule } from '../rules/index.ts';
import type { refuse, RefusedMove } from '../rules/refusals.ts';

/** The specification's `{"Erro": "..."}`. */
export const portugueseRefusal = (refusal: Refusal, status = 400): Reply => {
  const { code, details } = refusal;
  const own =
    code === 'BAD_USER_INPUT' || code === 'LIMIT_EXCEEDED' ? badInput(details) : worded(refusal, words);
  return { status, body: { Erro: own ?? byStatus[status] ?? `Pedido recusado (${code})` } };
};

const byStatus: Partial<Record<number, string>> = {
  401: 'Credencial ausente, inválida ou expirada',
  403: 'Esta ação não é permitida para esta credencial ou esta origem',
  429: 'Pedidos demais, aguarde e tente novamente',
};

/** These paths make only moves, so they meet few of the table's reasons. */
type Row = RowsOf<typeof refuse> | SharedRow;

const words: WordsFor<Row, never, KeyOf<Row> | SharedCode> = {
  NOT_FOUND: 'Partida não localizada',
  computer: 'Este lado é jogado pelo computador',
  'in-match': 'O computador só joga com você depois que sua partida com rating ou de torneio terminar',
  'other-position': ({ ply }) => `A posição é outra: a partida tem ${ply} lance(s)`,
  STALE: ({ version }) => `A partida já avançou, e está na versão ${version}`,
  MATCH_OVER: 'A partida já terminou',
  NOT_YOUR_TURN: ({ turn }) => `Não é a sua vez: o turno é do jogador ${letters[turn]}`,
  ILLEGAL_MOVE: (move) => `Movimento inválido: ${illegal(move)}`,
  AMBIGUOUS_MOVE: ({ moves }) =>
    `Movimento ambíguo: pode ser ${moves.join(' ou ')}. Envie em "${keys.to}" a lista das casas de parada`,
  REQUEST_ID_REUSED: 'Esta Idempotency-Key já foi usada em um pedido diferente',
  unreadable: 'O registro desta partida não pode ser lido, avise o operador',
  UNAVAILABLE: 'Serviço indisponível, repita o pedido com a mesma Idempotency-Key',
};

function illegal({ rule, at, from, via, to, moves }: RefusedMove): string {
  if (rule === 'light-square') return `${at} é uma casa clara, e só se joga nas escuras`;
  if (rule === 'no-piece') return `não há peça em ${at}`;
  if (rule === 'opponents-piece') return `a peça em ${at} é do oponente`;
  if (rule === 'occupied') return `a casa ${at} está ocupada`;
  if (rule === 'backwards' && via.length === 0)
    return `a peça em ${from} não é dama, e só vai para trás ao capturar`;
  const why = whyNoPath[rule];
  const choices = moves.join(', ') || 'nenhum';
  return `a peça em ${from} não chega assim a ${to}${why ? `, pois ${why}` : ''}. Movimentos possíveis: ${choices}`;
}

/** The rules that a HOUSE move can break on its way. */
const whyNoPath: Partial<Record<MoveRule, string>> = {
  'same-square': 'precisa sair da sua casa',
  'not-diagonal': 'só anda na diagonal',
  'too-far': 'anda uma casa, ou salta uma peça vizinha',
  'short-king': 'mesmo uma dama anda uma casa, ou salta uma peça vizinha',
  'own-piece': 'não salta uma peça do seu próprio lado',
  'jumped-twice': 'não salta a mesma peça duas vezes',
  'step-in-chain': 'uma lista de casas só pode ter saltos',
  backwards: 'só vai para trás ao capturar',
};

const badBodies: Partial<Record<string, string>> = {
  malformed: 'O corpo do pedido não é um JSON nem um formulário válido',
  'not-an-object': 'O corpo do pedido deve ser um objeto JSON',
  'duplicate-key': 'O corpo do pedido tem um campo repetido',
  'too-large': 'O corpo do pedido passa do limite de 64 kB',
};

const landings = [keys.to, 'uma casa de a1 a h8, ou uma lista de casas'] as const;

const fields: Partial<Record<string, readonly [key: string, expected: string]>> = {
  side: [keys.side, '"p" ou "b"'],
  from: [keys.from, 'uma casa de a1 a h8'],
  to: landings,
  via: landings,
  ifVersion: ['ifVersion', 'um número inteiro'],
  ifPly: ['ifPly', 'um número inteiro'],
  requestId: ['Idempotency-Key', 'um texto de 1 a 128 caracteres'],
};

function badInput({ field, reason, value }: Details): string {
  if (field === 'body') return badBodies[String(reason)] ?? 'Não foi possível ler o corpo do pedido';
  if (reason === 'two-ids') return '"requestId" e Idempotency-Key são diferentes';
  if (field === 'via') return `Envie as casas de parada em "${keys.to}", e não em "via"`;
  const known = fields[String(field).replace(/\.\d+$/, '')];
  if (!known) return `Valor inválido em "${String(field)}"`;
  const [key, expected] = known;
  if (value === null) return `Falta "${key}", que deve ser ${expected}`;
  // A list or an object is described in English, so it is not quoted.
  const given = value === 'a list' || value === 'an object' ? '' : `, e não ${JSON.stringify(value)}`;
  return `"${key}" deve ser ${expected}${given}`;
}
