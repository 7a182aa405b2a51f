/** Every key that a JSON Schema names, at any depth. */
export function keysOf(schema) {
  if (typeof schema !== "object" || schema === null) return [];
  return [...Object.keys(schema.properties ?? {}), ...Object.values(schema).flatMap(keysOf)];
}
