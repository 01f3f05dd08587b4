import type { EngineCause } from '#web/generated/graphql.ts';

export default {
  engines: {
    engine: 'Engine',
    called: (name: string) => `${name} (engine)`,
    failures: {
      NOT_STARTED: (name: string) => `${name} forfeited: it did not start.`,
      CRASHED: (name: string) => `${name} forfeited: it crashed.`,
      HUNG: (name: string) => `${name} forfeited: it stopped answering.`,
      FLOODED: (name: string) => `${name} forfeited: its answers could not be read.`,
      ILLEGAL_MOVE: (name: string) => `${name} forfeited: it tried an illegal move.`,
      MISSING: (name: string) => `${name} forfeited: this server no longer has it.`,
    } satisfies Record<EngineCause, unknown>,
  },
  engineRefusals: {
    'level-and-engine': 'Choose a level of the computer or an engine, not both.',
    'engine-variant': 'An engine plays only by the international rules.',
    'no-engine': 'This server no longer has that engine. Choose another player.',
  },
};
