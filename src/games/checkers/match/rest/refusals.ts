import type { RefusalFormat } from '#api/rest/router.ts';
import type { Details, SharedCode } from '#contract/refusal.ts';
import type { CheckersCode } from '../../refusals.ts';
import { keys, letters } from './fields.ts';
import type { MoveRule, Side } from '../rules/index.ts';

/** The specification's `{"Erro": "..."}`. */
export const portugueseRefusal: RefusalFormat = ({ code, details }, status = 400) => ({
  status,
  body: {
    Erro: byCode[code as keyof typeof byCode]?.(details) ?? byStatus[status] ?? `Pedido recusado (${code})`,
  },
});

const byStatus: Partial<Record<number, string>> = {
  401: 'Credencial ausente, inválida ou expirada',
  403: 'Esta ação não é permitida para esta credencial ou esta origem',
  429: 'Pedidos demais, aguarde e tente novamente',
};

const byCode: Partial<Record<SharedCode | CheckersCode, (details: Details) => string | undefined>> = {
  NOT_FOUND: () => 'Partida não localizada',
  BAD_USER_INPUT: badInput,
  LIMIT_EXCEEDED: badInput,
  FORBIDDEN: ({ reason }) => (reason === 'computer' ? 'Este lado é jogado pelo computador' : undefined),
  STALE: ({ reason, ply, version }) =>
    reason === 'other-position'
      ? `A posição é outra: a partida tem ${String(ply)} lance(s)`
      : `A partida já avançou, e está na versão ${String(version)}`,
  MATCH_OVER: () => 'A partida já terminou',
  NOT_YOUR_TURN: ({ turn }) => `Não é a sua vez: o turno é do jogador ${letters[turn as Side]}`,
  ILLEGAL_MOVE: (details) => `Movimento inválido: ${illegal(details)}`,
  AMBIGUOUS_MOVE: ({ moves }) =>
    `Movimento ambíguo: pode ser ${(moves as string[]).join(' ou ')}. Envie em "${keys.to}" a lista das casas de parada`,
  REQUEST_ID_REUSED: () => 'Esta Idempotency-Key já foi usada em um pedido diferente',
  UNAVAILABLE: ({ reason }) =>
    reason === 'unreadable'
      ? 'O registro desta partida não pode ser lido, avise o operador'
      : 'Serviço indisponível, repita o pedido com a mesma Idempotency-Key',
};

function illegal({ rule, at, from, via, to, moves }: Details): string {
  if (rule === 'light-square') return `${String(at)} é uma casa clara, e só se joga nas escuras`;
  if (rule === 'no-piece') return `não há peça em ${String(at)}`;
  if (rule === 'opponents-piece') return `a peça em ${String(at)} é do oponente`;
  if (rule === 'occupied') return `a casa ${String(at)} está ocupada`;
  if (rule === 'backwards' && (via as string[]).length === 0)
    return `a peça em ${String(from)} não é dama, e só vai para trás ao capturar`;
  const why = whyNoPath[rule as MoveRule];
  const choices = (moves as string[]).join(', ') || 'nenhum';
  return `a peça em ${String(from)} não chega assim a ${String(to)}${why ? `, pois ${why}` : ''}. Movimentos possíveis: ${choices}`;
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
