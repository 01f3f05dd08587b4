import {
  createSourceEventStream,
  Kind,
  print,
  visit,
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  type FormattedExecutionResult,
} from 'graphql';
import type { Context } from '#api/caller.ts';
import { LiveField } from '#api/graphql/live.ts';
import type { Dependencies } from '#api/live/dependencies.ts';
import type { Payer } from '#engine/payer.ts';
import { fingerprint } from '#engine/write/fingerprint.ts';
import { refusedAs } from '#contract/refusal.ts';
import type { Executor } from '../graphql/executor.ts';
import { Meter } from '../graphql/limits/meter.ts';
import { Audience, type Subscriber } from './audience.ts';

export interface OperationRequest extends ExecutionArgs {
  readonly contextValue: Context;
  readonly executor: Executor;
}

/** All but those that only say where one subscriber resumes, so that those who come back share an execution again. */
function shapingVariables(document: DocumentNode): string[] {
  const names = new Set<string>();
  visit(document, {
    [Kind.VARIABLE_DEFINITION]: () => false,
    [Kind.ARGUMENT]: ({ name }) => (name.value === 'resume' ? false : undefined),
    [Kind.VARIABLE]: ({ name }) => void names.add(name.value),
  });
  return [...names];
}

/** Puts each subscriber with the others who asked for the same thing. */
export class Hub {
  private readonly audiences = new Map<string, Audience>();
  private readonly documentKeys = new WeakMap<object, { text: string; variables: string[] }>();

  constructor(private readonly format: (result: ExecutionResult) => FormattedExecutionResult) {}

  get subscribers(): number {
    let count = 0;
    for (const audience of this.audiences.values()) count += audience.size;
    return count;
  }

  /** Checks the subscription as its caller, starts it, and gives the way to end it. */
  async subscribe(args: OperationRequest, subscriber: Subscriber): Promise<() => void> {
    const field = await createSourceEventStream(args);
    if (!(field instanceof LiveField))
      throw (field as ExecutionResult).errors?.[0] ?? new Error('A subscription has no source.');

    const key = `${this.keyOf(args)} ${field.source.audience ?? ''}`;
    const audience = this.audiences.get(key) ?? new Audience(field.source, this.renderer(args));
    this.audiences.set(key, audience);
    audience.join(subscriber, field.source.start);
    return () => {
      audience.leave(subscriber);
      if (audience.size === 0) this.audiences.delete(key);
    };
  }

  private keyOf({ document, operationName, variableValues }: ExecutionArgs): string {
    const known = this.documentKeys.get(document) ?? {
      text: fingerprint(print(document)),
      variables: shapingVariables(document),
    };
    this.documentKeys.set(document, known);
    const values = known.variables.map((name) => ({ value: variableValues?.[name] }));
    return `${known.text} ${operationName ?? ''} ${fingerprint(values)}`;
  }

  /** It runs with no secret, so no result can depend on which subscriber came first. */
  private renderer({ executor, variableValues, contextValue }: OperationRequest) {
    const stranger = contextValue.caller.anyone();
    const serialise = (result: ExecutionResult) => {
      const cause = result.errors?.[0]?.originalError;
      // A subscriber waits for room, where a query is turned away.
      if (refusedAs(cause, 'RATE_LIMITED') && cause.refusal.details.reason === 'busy') throw cause;
      return Buffer.from(`${JSON.stringify(this.format(result))}}`);
    };
    return (rootValue: unknown, dependencies: Dependencies | undefined, payer: Payer) => {
      const meter = new Meter(payer);
      const result = meter.settle(
        executor.run(variableValues, { meter, caller: stranger.anyone(dependencies, payer) }, rootValue),
      );
      return result instanceof Promise ? result.then(serialise) : serialise(result);
    };
  }
}
