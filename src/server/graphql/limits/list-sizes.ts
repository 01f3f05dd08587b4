import {
  getNamedType,
  getNullableType,
  isAbstractType,
  isCompositeType,
  isEnumType,
  isInputObjectType,
  isInterfaceType,
  isListType,
  isObjectType,
  type GraphQLField,
  type GraphQLSchema,
} from 'graphql';
import type { CostExtensions } from '#api/graphql/cost.ts';

export type AnyField = GraphQLField<unknown, unknown>;

export function isListOfObjects({ type }: AnyField): boolean {
  return isListType(getNullableType(type)) && isCompositeType(getNamedType(type));
}

/** The sizes of introspection's lists, which are measured from the schema, by `Type.field`. */
export function introspectionSizes(schema: GraphQLSchema): Map<string, CostExtensions> {
  const types = Object.values(schema.getTypeMap());
  const parents = types.filter((type) => isObjectType(type) || isInterfaceType(type));
  const fields = parents.map((type) => Object.values(type.getFields()));
  const directives = schema.getDirectives();
  const sizes = (lists: readonly (readonly unknown[])[]) => ({
    listSize: Math.max(0, ...lists.map(({ length }) => length)),
  });
  const ofTypes = (lists: readonly (readonly unknown[])[]) => ({
    ...sizes(lists),
    listSizeUnder: { '__Schema.types': lists.flat().length / types.length },
  });
  return new Map(
    Object.entries({
      '__Schema.types': sizes([types]),
      '__Schema.directives': sizes([directives]),
      '__Directive.args': sizes(directives.map(({ args }) => args)),
      '__Field.args': sizes(fields.flat().map(({ args }) => args)),
      '__Type.fields': ofTypes(fields),
      '__Type.interfaces': ofTypes(parents.map((type) => type.getInterfaces())),
      '__Type.possibleTypes': ofTypes(
        types.filter(isAbstractType).map((type) => schema.getPossibleTypes(type)),
      ),
      '__Type.enumValues': ofTypes(types.filter(isEnumType).map((type) => type.getValues())),
      '__Type.inputFields': ofTypes(
        types.filter(isInputObjectType).map((type) => Object.keys(type.getFields())),
      ),
    }),
  );
}
