import { readdirSync } from 'node:fs';

const typed = (documents) => ({
  documents,
  preset: 'client',
  presetConfig: { fragmentMasking: false },
  config: {
    documentMode: 'string',
    enumsAsTypes: true,
    useTypeImports: true,
    strictScalars: true,
    scalars: { DateTime: 'string', JSON: 'unknown' },
  },
});

// The operations of a game that has been taken out would not fit the schema.
const ofGames = readdirSync('src/games').map((game) => `test/operations/games/${game}.graphql`);

export default {
  schema: 'schema.graphql',
  generates: {
    'test/generated/': typed(['test/operations/*.graphql', ...ofGames]),
    'src/web/generated/': typed('src/**/web/**/*.graphql'),
  },
};
