import { GraphQLError, parse, validate, type DocumentNode, type GraphQLSchema } from 'graphql';
import { LRUCache } from 'lru-cache';
import { withCode } from './errors.ts';

/** Parses and validates each query text once. */
export class Documents {
  private readonly known = new LRUCache<string, DocumentNode>({
    max: 1000,
    maxSize: 2_000_000,
    sizeCalculation: (_document, query) => query.length + 1,
  });

  constructor(private readonly schema: GraphQLSchema) {}

  /** The document, or what is wrong with it, under Apollo's codes. */
  read(query: string): DocumentNode | GraphQLError[] {
    const known = this.known.get(query);
    if (known) return known;
    let document: DocumentNode;
    try {
      document = parse(query);
    } catch (error) {
      return [
        withCode(
          error instanceof GraphQLError ? error : new GraphQLError('The query cannot be parsed.'),
          'GRAPHQL_PARSE_FAILED',
        ),
      ];
    }
    const errors = validate(this.schema, document);
    if (errors.length > 0) return errors.map((error) => withCode(error, 'GRAPHQL_VALIDATION_FAILED'));
    this.known.set(query, document);
    return document;
  }
}
