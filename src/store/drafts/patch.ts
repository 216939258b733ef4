/** One field's new content. Setting it twice does no harm, and it leaves every other field alone. */
export type Patch = { path: string[]; to?: unknown };

export const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

export function differences(before: unknown, after: unknown, path: string[] = []): Patch[] {
  if (before === after) return [];
  if (!isBranch(before) || !isBranch(after) || `${Object.keys(before)}` !== `${Object.keys(after)}`)
    return [{ path, to: after }];
  return Object.keys(after).flatMap((key) => differences(before[key], after[key], [...path, key]));
}

/** A patch for a place that is not there changes nothing. */
export function patched(value: unknown, { path: [key, ...path], to }: Patch): unknown {
  if (key === undefined) return to;
  if (!isBranch(value) || !Object.hasOwn(value, key)) return value;
  const branch = patched(value[key], { path, to });
  return Array.isArray(value) ? value.with(Number(key), branch) : { ...value, [key]: branch };
}

/** Typing that was held up must not replace what another tab has since put in the same field. */
export function refuseIfRetyped(before: unknown, after: unknown, latest: unknown) {
  const holds = (fields: Patch[]) => !differences(latest, fields.reduce(patched, latest)).length;
  if (!holds(differences(after, before)) && !holds(differences(before, after)))
    throw new Error("Another tab changed the same field later, so its text is kept.");
}
