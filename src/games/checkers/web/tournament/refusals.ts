import { words } from '#web/browser/language.ts';
import type { Wording } from '#web/browser/refusals.ts';

export const wording = words<Wording>({
  en: {
    'no-tournament': () => 'There is no tournament at this address.',
    'tournament-taken': () => 'Another tournament has that short name. Choose a different one.',
    'tie-break-twice': () => 'One tie-break is chosen twice.',
    'rounds-paired': ({ min }) => `${min} rounds have been paired already.`,
    entrants: ({ limit }) => `This system takes up to ${limit} entrants.`,
    entered: ({ name }) => `${name} has been entered already. Tell namesakes apart, as with an initial.`,
    'no-name': () => 'An entrant needs a name.',
    computer: () => 'An entrant is a person or the computer, not both.',
    'field-full': () => 'This round robin has begun, and has no bye whose place a late entrant could take.',
    'no-entrant': ({ number }) => `No entrant has the number ${number}.`,
    'paired-twice': ({ entrant }) => `Number ${entrant} is paired twice.`,
    'not-present': ({ entrant }) => `Number ${entrant} has withdrawn, or sits this round out.`,
    'half-board': ({ board }) => `Board ${board} needs two entrants.`,
    'too-few': () => 'A round needs at least two entrants.',
    'all-met': ({ round }) =>
      `Round ${round} cannot be paired without a second meeting or a second free win. Pair it by hand, or lower the number of rounds.`,
    'left-table': ({ round }) =>
      `After the pairing by hand, every round of the table repeats a game. Pair round ${round} by hand.`,
    'round-paired': ({ round }) => `Round ${round} has been paired. Take it back first.`,
    STALE: () => 'The tournament changed meanwhile, so that was not done. Look again.',
    'no-round': () => 'That round has been taken back.',
    ROUND_UNFINISHED: ({ round, boards }) => `Round ${round} has no result yet on board ${boards}.`,
    ROUND_HAS_RESULTS: ({ round, boards }) => `Round ${round} has a result on board ${boards}, so it stays.`,
    TOURNAMENT_OVER: () => 'Every round has been paired.',
  },
  pt: {
    'no-tournament': () => 'Não há torneio neste endereço.',
    'tournament-taken': () => 'Outro torneio já tem esse nome curto. Escolha outro.',
    'tie-break-twice': () => 'Um desempate foi escolhido duas vezes.',
    'rounds-paired': ({ min }) => `Já foram emparceiradas ${min} rodadas.`,
    entrants: ({ limit }) => `Este sistema aceita até ${limit} inscritos.`,
    entered: ({ name }) => `${name} já está na lista. Diferencie homônimos, com uma inicial, por exemplo.`,
    'no-name': () => 'Um inscrito precisa de um nome.',
    computer: () => 'Um inscrito é uma pessoa ou o computador, e não os dois.',
    'field-full': () => 'Este torneio já começou, e não tem folga cujo lugar um novo inscrito possa ocupar.',
    'no-entrant': ({ number }) => `Nenhum inscrito tem o número ${number}.`,
    'paired-twice': ({ entrant }) => `O número ${entrant} aparece duas vezes.`,
    'not-present': ({ entrant }) => `O número ${entrant} desistiu, ou não joga esta rodada.`,
    'half-board': ({ board }) => `A mesa ${board} precisa de dois inscritos.`,
    'too-few': () => 'Uma rodada precisa de ao menos dois inscritos.',
    'all-met': ({ round }) =>
      `A rodada ${round} não pode ser emparceirada sem repetir um confronto ou uma vitória sem jogo. Emparceire à mão, ou reduza o número de rodadas.`,
    'left-table': ({ round }) =>
      `Depois do emparceiramento à mão, toda rodada da tabela repete uma partida. Emparceire a rodada ${round} à mão.`,
    'round-paired': ({ round }) => `A rodada ${round} já foi emparceirada. Desfaça-a antes.`,
    STALE: () => 'O torneio mudou nesse meio-tempo, e isso não foi feito. Confira de novo.',
    'no-round': () => 'Essa rodada foi desfeita.',
    ROUND_UNFINISHED: ({ round, boards }) => `A rodada ${round} ainda não tem resultado na mesa ${boards}.`,
    ROUND_HAS_RESULTS: ({ round, boards }) =>
      `A rodada ${round} tem resultado na mesa ${boards}, e por isso fica.`,
    TOURNAMENT_OVER: () => 'Todas as rodadas já foram emparceiradas.',
  },
});
