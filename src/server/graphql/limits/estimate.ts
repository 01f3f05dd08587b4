// graphql-query-complexity gives one figure, and works it out again for each request. Here a document needs
// two figures and a price for each list's items, all kept for as long as the document is.
import {
  getNamedType,
  Kind,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
  valueFromASTUntyped,
  type DocumentNode,
  type FieldNode,
  type GraphQLNamedType,
  type GraphQLSchema,
  type OperationDefinitionNode,
  type SelectionSetNode,
} from 'graphql';
import type { CostExtensions } from '#api/graphql/cost.ts';
import { largestPage } from '#database/row-pages.ts';
import { introspectionSizes, isListOfObjects, type AnyField } from './list-sizes.ts';
import { priceItems } from './metered-fields.ts';
import { fragmentsOf } from './shape.ts';

/** Each item of a root field's page is read from the database, whatever is selected of it. */
const readCost = 250;
/** A name is repeated in the result for each object, so a long alias costs as several fields do. */
const lettersPerCost = 32;
const undeclaredListSize = 1000;

interface Price {
  /** With every list at its longest. */
  worst: number;
  /** Without the items of the lists that the meter counts as they are resolved. */
  unmetered: number;
}

export interface Estimate extends Readonly<Price> {
  readonly usesVariables: boolean;
}

/** The field that a selection set belongs to, and its page size. */
interface Above {
  readonly coordinate: string;
  readonly first: number;
}

export type Variables = Readonly<Record<string, unknown>> | null | undefined;

/** Prices the operations of valid documents: 1 for each field and for each object in a list. */
export function estimator(schema: GraphQLSchema) {
  const introspection = introspectionSizes(schema);

  return (document: DocumentNode, operation: OperationDefinitionNode, variables: Variables): Estimate => {
    const fragments = fragmentsOf(document);
    let usesVariables = false;

    function pageSize(node: FieldNode, field: AnyField): number | undefined {
      const argument = field.args.find(({ name }) => name === 'first');
      if (!argument) return undefined;
      let given = node.arguments?.find(({ name }) => name.value === 'first')?.value;
      let value: unknown;
      if (given?.kind === Kind.VARIABLE) {
        usesVariables = true;
        const name = given.name.value;
        value = variables?.[name];
        given = operation.variableDefinitions?.find(
          (each) => each.variable.name.value === name,
        )?.defaultValue;
      }
      value ??= given ? valueFromASTUntyped(given) : argument.defaultValue;
      // A size that is out of range is the resolver's to refuse, by name.
      return typeof value === 'number' ? Math.min(Math.max(value, 1), largestPage) : largestPage;
    }

    function ofField(node: FieldNode, parent: GraphQLNamedType | null | undefined, above?: Above): Price {
      const field = fieldOf(parent, node.name.value);
      const coordinate = `${parent?.name ?? ''}.${node.name.value}`;
      const declared = introspection.get(coordinate) ?? (field?.extensions as CostExtensions | undefined);
      const page = field && pageSize(node, field);
      const own =
        (declared?.cost ?? 1) +
        Math.floor((node.alias?.value.length ?? 0) / lettersPerCost) +
        (above ? 0 : (page ?? 0) * readCost);
      if (!field || !node.selectionSet) return { worst: own, unmetered: own };

      const first = page ?? above?.first ?? largestPage;
      const inner = ofSelections(node.selectionSet, getNamedType(field.type), { coordinate, first });
      if (!isListOfObjects(field)) return { worst: own + inner.worst, unmetered: own + inner.unmetered };

      const size = declared?.listSizeUnder?.[above?.coordinate ?? ''] ?? declared?.listSize;
      const worst = own + (size === 'first' ? first : (size ?? undeclaredListSize)) * (1 + inner.worst);
      priceItems(node, 1 + inner.unmetered);
      return { worst, unmetered: introspection.has(coordinate) ? worst : own };
    }

    function ofSelections(set: SelectionSetNode, type: GraphQLNamedType | null | undefined, above?: Above) {
      const total: Price = { worst: 0, unmetered: 0 };
      for (const selection of set.selections) {
        const node =
          selection.kind === Kind.FRAGMENT_SPREAD ? fragments.get(selection.name.value) : selection;
        if (!node) continue;
        const { worst, unmetered } =
          node.kind === Kind.FIELD
            ? ofField(node, type, above)
            : ofSelections(
                node.selectionSet,
                schema.getType(node.typeCondition?.name.value ?? '') ?? type,
                above,
              );
        total.worst += worst;
        total.unmetered += unmetered;
      }
      return total;
    }

    const price = ofSelections(operation.selectionSet, schema.getRootType(operation.operation));
    return { ...price, usesVariables };
  };
}

function fieldOf(parent: GraphQLNamedType | null | undefined, name: string): AnyField | undefined {
  if (name === SchemaMetaFieldDef.name) return SchemaMetaFieldDef;
  if (name === TypeMetaFieldDef.name) return TypeMetaFieldDef;
  return parent && 'getInterfaces' in parent ? parent.getFields()[name] : undefined;
}
