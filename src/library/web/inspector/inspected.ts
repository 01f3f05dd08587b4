import { useEffect, useState } from 'preact/hooks';
import type { Operation } from '#client/index.ts';
import { useQuery } from '#web/browser/hooks.ts';
import type { InspectedGameQuery, InspectedRulesQuery } from '#web/generated/graphql.ts';

export type Rules = InspectedRulesQuery['inspectGame'];
export type Inspection = InspectedGameQuery['inspectGame']['game'];

/** As `useQuery`, but it waits for each answer and then asks for what is wanted by then. A dragged slider costs few replays so. */
export function useLatest<Result, Variables>(
  document: Operation<Result, Variables>,
  variables: Variables,
  again: unknown,
) {
  const key = JSON.stringify([variables, again]);
  const [asked, ask] = useState({ key, variables, before: undefined as unknown });
  const loaded = useQuery(document, asked.variables, asked.key);
  const answer = loaded.data ?? loaded.refusal;
  useEffect(() => {
    if (key !== asked.key && answer !== asked.before) ask({ key, variables, before: answer });
  }, [key, asked, answer]);
  return loaded;
}

/** Makes a call that changes the game, and says what came of it. */
export type Change = (call: () => Promise<{ version?: number; id?: string }>) => void;
