schema: schema.graphql
generates:
  test/generated/:
    documents: test/operations/*.graphql
    preset: client
    presetConfig: &preset
      fragmentMasking: false
    config: &config
      documentMode: string
      enumsAsTypes: true
      useTypeImports: true
      strictScalars: true
      scalars:
        DateTime: string
        JSON: unknown
  src/web/generated/:
    documents: src/**/web/**/*.graphql
    preset: client
    presetConfig: *preset
    config: *config
