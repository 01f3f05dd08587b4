import type en from './en.ts';

const causes = {
  NOT_STARTED: 'não iniciou',
  CRASHED: 'fechou com erro',
  HUNG: 'parou de responder',
  FLOODED: 'não deu para ler suas respostas',
  ILLEGAL_MOVE: 'tentou um lance ilegal',
  MISSING: 'não está mais neste servidor',
  NO_SCORE: 'não deu avaliação',
};

export default {
  engines: {
    engine: 'Motor',
    called: (name) => `${name} (motor)`,
    forfeited: (name, cause) => `${name} perdeu por W.O.: ${causes[cause]}.`,
    gaveUp: (name, cause) => `O Placar assumiu no lugar de ${name}: ${causes[cause]}.`,
  },
  engineRefusals: {
    'level-and-engine': 'Escolha um nível do computador ou um motor, e não os dois.',
    'engine-variant': 'Um motor só joga pelas regras internacionais.',
    'no-engine': 'Este servidor não tem mais esse motor. Escolha outro.',
  },
} satisfies typeof en;
