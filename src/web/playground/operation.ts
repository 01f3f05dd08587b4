import { getOperationAST, parse, type OperationDefinitionNode } from 'graphql';

/**
 * The operation to run, read from the text itself: just after a change of tab or an edit, GraphiQL's own
 * parse and operation name are still the old text's.
 */
export function operationIn(query: string, name?: string | null): OperationDefinitionNode | null {
  try {
    const document = parse(query);
    return getOperationAST(document) ?? getOperationAST(document, name) ?? null;
  } catch {
    // The server words the syntax error.
    return null;
  }
}
