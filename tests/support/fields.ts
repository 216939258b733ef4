const changed = (leaf) =>
  typeof leaf === "boolean"
    ? [!leaf]
    : typeof leaf === "number"
      ? [leaf + 1, leaf - 1]
      : typeof leaf === "string"
        ? [`${leaf}x`]
        : [];

function* variants(value, path = []) {
  if (typeof value !== "object" || value === null) {
    for (const leaf of changed(value)) yield { path, value: leaf };
    return;
  }
  for (const [key, part] of Object.entries(value))
    for (const variant of variants(part, [...path, key]))
      yield {
        ...variant,
        value: Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: variant.value }),
      };
}

/** The paths of the numbers, switches and texts in a value that can change with no sign in the kind's `fields`. */
export function unwordedFields(kind, value) {
  const words = (each) => JSON.stringify(kind.fieldsOf(each));
  const silent = [...variants(value)].filter(
    (variant) => kind.schema.safeParse(variant.value).success && words(variant.value) === words(value),
  );
  return [...new Set(silent.map(({ path }) => path.join(".").replace(/\.\d+/g, ".*")))];
}
