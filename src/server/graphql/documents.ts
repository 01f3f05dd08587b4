import {
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  parse,
  validate,
  type DocumentNode,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import { LRUCache } from 'lru-cache';
import { Refused } from '#contract/refusal.ts';
import type { Payer } from '#engine/payer.ts';
import { withCode } from './errors.ts';
import { Executor } from './executor.ts';
import { estimator, type Estimate, type Variables } from './limits/estimate.ts';
import { enforce, exceeded, limits } from './limits/limits.ts';
import { checkShape } from './limits/shape.ts';
import { checkText } from './limits/text.ts';
import { checkVariables } from './limits/variables.ts';

const bytesPerToken = 400;
/** Most of a cost that is known beforehand is the database's, so it is paid for then: 25 ms for 1,000 rows. */
const foreseenMs = 0.0001;
const maxErrors = 20;
const mostPlacesShown = 100;

interface Request {
  readonly query: string;
  readonly operationName?: string | null | undefined;
  readonly variables?: Variables;
}

/** An operation that is valid and within the limits. */
export interface Prepared {
  readonly document: DocumentNode;
  readonly operation: OperationDefinitionNode;
  readonly executor: Executor;
  /** The most that executing it can cost. */
  readonly cost: number;
}

/** The way in for every operation, on either transport. A query text is parsed, validated and priced once. */
export class Documents {
  private readonly known = new LRUCache<string, DocumentNode>({ max: 1000, maxSize: 32_000_000 });
  private readonly estimates = new WeakMap<OperationDefinitionNode, Estimate>();
  private readonly executors = new WeakMap<OperationDefinitionNode, Executor>();
  private readonly estimate;

  constructor(private readonly schema: GraphQLSchema) {
    this.estimate = estimator(schema);
  }

  /** The operation, or what is wrong with it: a limit, or else under Apollo's codes. */
  prepare({ query, operationName, variables }: Request, payer: Payer): Prepared | GraphQLError[] {
    try {
      const document = this.known.get(query) ?? this.read(query);
      if (Array.isArray(document)) return document;
      const operation = getOperationAST(document, operationName);
      if (!operation) {
        const message = 'operationName must name one of the operations in the query.';
        return [withCode(new GraphQLError(message), 'OPERATION_RESOLUTION_FAILURE')];
      }
      checkVariables(variables);
      const executor = this.executors.get(operation) ?? new Executor(this.schema, document, operation);
      this.executors.set(operation, executor);
      return { document, operation, executor, cost: this.checkCost(document, operation, variables, payer) };
    } catch (error) {
      if (error instanceof GraphQLError) return [withCode(error, 'GRAPHQL_PARSE_FAILED')];
      if (error instanceof Refused) return [new GraphQLError(error.message, { originalError: error })];
      throw error;
    }
  }

  private read(query: string): DocumentNode | GraphQLError[] {
    const tokens = checkText(query);
    const document = parse(query);
    checkShape(document);
    // An error searches the text for each node that it names, and one conflict can name thousands.
    let errors = validate(this.schema, parse(query, { noLocation: true }), undefined, { maxErrors });
    if (errors.length === 0) {
      this.known.set(query, document, { size: query.length + tokens * bytesPerToken });
      return document;
    }
    if (errors.some(({ message }) => message.startsWith('Maximum introspection depth')))
      throw exceeded('introspectionDepth');
    if (errors.flatMap(({ nodes }) => nodes ?? []).length <= mostPlacesShown)
      errors = validate(this.schema, document, undefined, { maxErrors });
    return errors.map((error) => withCode(error, 'GRAPHQL_VALIDATION_FAILED'));
  }

  /**
   * A read may have a worst case far beyond what it may spend, since real lists are short and the meter
   * counts them. A mutation cannot be stopped once applied, so its worst case has to fit.
   */
  private checkCost(
    document: DocumentNode,
    operation: OperationDefinitionNode,
    variables: Variables,
    payer: Payer,
  ): number {
    let estimate = this.estimates.get(operation);
    if (!estimate) {
      estimate = this.estimate(document, operation, variables);
      if (!estimate.usesVariables) this.estimates.set(operation, estimate);
    }
    enforce('cost', operation.operation === OperationTypeNode.MUTATION ? estimate.worst : estimate.unmetered);
    enforce('worstCaseCost', estimate.worst);
    payer.charge(estimate.unmetered * foreseenMs);
    return Math.ceil(Math.min(estimate.worst, limits.resultCost.max));
  }
}
