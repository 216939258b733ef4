import type { VNode } from "preact";

type NameIn<Part> = Part extends `${":" | "*"}${infer Name}` ? Name : never;
type NamesIn<Pattern> = Pattern extends `${infer Part}/${infer Rest}`
  ? NameIn<Part> | NamesIn<Rest>
  : NameIn<Pattern>;

/** Gives the screen for a path, or undefined if the path is not this route's. */
export type Route = (path: readonly string[]) => VNode | undefined;

function match(parts: readonly string[], path: readonly string[]) {
  const values: Record<string, string> = {};
  for (const [at, part] of parts.entries()) {
    const given = path[at];
    if (part.startsWith("*")) return { ...values, [part.slice(1)]: path.slice(at).join("/") };
    if (part.startsWith(":") && given) values[part.slice(1)] = given;
    else if (part !== given) return undefined;
  }
  return parts.length === path.length ? values : undefined;
}

/** In a pattern, `:name` takes one part of the path and `*name` all that is left. `screen` may decline with undefined. */
export const on =
  <Pattern extends string>(
    pattern: Pattern,
    screen: (values: Record<NamesIn<Pattern>, string>) => VNode | undefined,
  ): Route =>
  (path) => {
    const values = match(pattern.split("/"), path);
    return values && screen(values as Record<NamesIn<Pattern>, string>);
  };
