/** Text in capitals is an enum's value. */
const literal = (value) =>
  JSON.stringify(value)
    .replace(/"(\w+)":/g, '$1:')
    .replace(/"([A-Z_]+)"/g, '$1')
    .slice(1, -1);

/** A call with its arguments written in. `changed` says of its result whether that tells of a change. */
export const mutation = (name, args, fields, changed) => ({
  query: `mutation ($requestId: ID) { result: ${name}(${literal(args)}, requestId: $requestId) ${fields && `{ ${fields} }`} }`,
  read: (result) => ({ changed: changed(result), result }),
});
