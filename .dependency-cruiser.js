export default {
  forbidden: [
    {
      name: 'circle',
      comment: 'Imports run one way, those of types too.',
      severity: 'error',
      from: { pathNot: '^src/games/[^/]+/(.+/|)graphql/' },
      to: { circular: true },
    },
    {
      name: 'circle-beyond-graphql-types',
      comment: "One module's GraphQL types may refer to one another, and nothing else may join their circle.",
      severity: 'error',
      from: { path: '^src/games/([^/]+)/(.+/|)graphql/' },
      to: { circular: true, via: { pathNot: '^src/games/$1/(.+/|)graphql/' } },
    },
  ],
  options: {
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { conditionNames: ['placar-source', 'import', 'node', 'default'] },
    exclude: ['node_modules', '(^|/)generated/', '^dist/'],
  },
};
