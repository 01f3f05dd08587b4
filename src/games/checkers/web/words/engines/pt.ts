import type en from './en.ts';

export default {
  engines: {
    engine: 'Motor',
    called: (name) => `${name} (motor)`,
    failures: {
      NOT_STARTED: (name) => `${name} perdeu por W.O.: não iniciou.`,
      CRASHED: (name) => `${name} perdeu por W.O.: fechou com erro.`,
      HUNG: (name) => `${name} perdeu por W.O.: parou de responder.`,
      FLOODED: (name) => `${name} perdeu por W.O.: não deu para ler suas respostas.`,
      ILLEGAL_MOVE: (name) => `${name} perdeu por W.O.: tentou um lance ilegal.`,
      MISSING: (name) => `${name} perdeu por W.O.: não está mais neste servidor.`,
    },
  },
  engineRefusals: {
    'level-and-engine': 'Escolha um nível do computador ou um motor, e não os dois.',
    'engine-variant': 'Um motor só joga pelas regras internacionais.',
    'no-engine': 'Este servidor não tem mais esse motor. Escolha outro jogador.',
  },
} satisfies typeof en;
