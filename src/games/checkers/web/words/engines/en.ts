import type { EngineCause } from '#web/generated/graphql.ts';

const causes = {
  NOT_STARTED: 'it did not start',
  CRASHED: 'it crashed',
  HUNG: 'it stopped answering',
  FLOODED: 'its answers could not be read',
  ILLEGAL_MOVE: 'it tried an illegal move',
  MISSING: 'this server no longer has it',
  NO_SCORE: 'it gave no score',
} satisfies Record<EngineCause, string>;

export default {
  engines: {
    engine: 'Engine',
    called: (name: string) => `${name} (engine)`,
    forfeited: (name: string, cause: EngineCause) => `${name} forfeited: ${causes[cause]}.`,
    gaveUp: (name: string, cause: EngineCause) => `Placar took over from ${name}: ${causes[cause]}.`,
  },
  engineRefusals: {
    'level-and-engine': 'Choose a level of the computer or an engine, not both.',
    'engine-variant': 'An engine plays only by the international rules.',
    'no-engine': 'This server no longer has that engine. Choose another.',
  },
};
