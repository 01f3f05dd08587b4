import {
  BREAK,
  execute,
  GraphQLError,
  Kind,
  visit,
  type DocumentNode,
  type ExecutionResult,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';
import type { Variables } from './limits/estimate.ts';

/** Compiling takes as long as some hundreds of executions save, so only an operation in steady use gets it. */
export const runsBeforeCompiling = 100;
const mostFieldsCompiled = 200;

type Result = ExecutionResult | Promise<ExecutionResult>;

/** Executes one operation of a valid document: by graphql-js, and by graphql-jit once it has proved hot. */
export class Executor {
  private runs = 0;
  private compiled: CompiledQuery | undefined;

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly document: DocumentNode,
    private readonly operation: OperationDefinitionNode,
  ) {}

  run(variableValues: Variables, contextValue: object, rootValue?: unknown): Result {
    const { schema, document, operation } = this;
    return (
      this.runCompiled(variableValues, contextValue, rootValue) ??
      execute({
        schema,
        document,
        operationName: operation.name?.value,
        variableValues,
        contextValue,
        rootValue,
      })
    );
  }

  /** Gives nothing, and has run nothing, where the operation is left to graphql-js. */
  runCompiled(variables: Variables, context: object, root?: unknown): Result | undefined {
    if (++this.runs === runsBeforeCompiling) this.compile();
    const result = this.compiled?.query(root, context, variables);
    if (result instanceof Promise) return result.then(withPlainErrors);
    // No data means wrong variables, which graphql-js then words as it always does.
    return result && 'data' in result ? withPlainErrors(result) : undefined;
  }

  private compile(): void {
    if (!isPlain(this.document, this.operation)) return;
    const compiled = compileQuery(this.schema, this.document, this.operation.name?.value);
    if (isCompiledQuery(compiled)) this.compiled = compiled;
  }
}

/**
 * Whether the two executors are sure to agree, and the compiled code is small. They differ on a mutation
 * that follows a failed one, and on names such as `__proto__`.
 */
function isPlain(document: DocumentNode, { selectionSet: { selections } }: OperationDefinitionNode): boolean {
  let plain = selections.length === 1 && selections[0]?.kind === Kind.FIELD;
  let [fields, spreads] = [0, 0];
  const unless = (odd: boolean) => {
    plain &&= !odd;
    return plain ? undefined : BREAK;
  };
  visit(document, {
    Directive: () => unless(true),
    Field: () => unless(++fields > mostFieldsCompiled),
    FragmentSpread: () => unless(++spreads > 8),
    Name: ({ value }) =>
      unless(
        value in Object.prototype || value.length > 100 || (value.startsWith('__') && value !== '__typename'),
      ),
  });
  return plain;
}

function withPlainErrors(result: ExecutionResult): ExecutionResult {
  if (!result.errors) return result;
  const errors = result.errors.map(({ message, path, originalError, locations }) =>
    Object.assign(new GraphQLError(message, { path, originalError }), { locations }),
  );
  return { errors, data: result.data };
}
