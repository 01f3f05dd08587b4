import { useQuery } from '#web/browser/hooks.ts';
import { EnginesDocument, type Variant } from '#web/generated/graphql.ts';
import { engineWords, t } from './words.ts';

const prefix = 'engine ';

/** The engines of this server that know a variant. */
export function useEngines(variant: Variant): readonly string[] {
  const engines = useQuery(EnginesDocument, {}).data?.server.engines ?? [];
  return variant === 'INTERNATIONAL' ? engines : [];
}

/** The options of a `Choice` of who plays: a person, then each level of the computer, then each engine. */
export const usePlayers = (variant: Variant) => [
  ['', t.person] as const,
  ...[1, 2, 3, 4, 5, 6, 7, 8].map((level) => [level, t.computer(level)] as const),
  ...useEngines(variant).map((name) => [prefix + name, engineWords.called(name)] as const),
];

/** The chosen option, as the API takes it. */
export const computerIn = (value: string) => ({
  bot: Number(value) || null,
  engine: value.startsWith(prefix) ? value.slice(prefix.length) : null,
});

/** What plays a side or an entrant, to stand beside its name. */
export function computerOf({
  name,
  bot,
  engine,
}: {
  name?: string | null;
  bot?: number | null;
  engine?: string | null;
}) {
  if (engine) return engine === name ? engineWords.engine : engineWords.called(engine);
  return bot ? t.computer(bot) : undefined;
}
