import { readFileSync } from "node:fs";
import { parseSync } from "vite";

const isRequired = ({ type, optional }) =>
  type !== "AssignmentPattern" && type !== "RestElement" && !optional;

/** Each function declared at the top of a source, with the number of arguments that a call must give. */
export function requiredArguments(source: string) {
  const declared = parseSync("rules.ts", source).program.body.map((node) => node.declaration ?? node);
  return new Map(
    declared
      .flatMap((node) => node.declarations ?? [node])
      .map((node) => [node.id?.name, (node.init ?? node).params])
      .filter(([, params]) => params)
      .map(([name, params]) => [name, params.findLastIndex(isRequired) + 1]),
  );
}

/**
 * The type of every runtime export of the modules under `folder`, by path and name. A function's type ends in its
 * number of required arguments. That comes from the source, since `length` counts those marked optional too.
 */
export function describeExports(folder: URL, modules: [path: string, exports: object][]) {
  const required = new Map();
  for (const [path, exports] of modules)
    for (const [name, count] of requiredArguments(readFileSync(new URL(path, folder), "utf8")))
      if (name in exports) required.set(exports[name], count);
  const typeOf = (value) => {
    if (typeof value === "function") return `function/${required.get(value) ?? value.length}`;
    return Array.isArray(value) ? "array" : typeof value;
  };
  return Object.fromEntries(
    modules.map(([path, exports]) => [
      path,
      Object.fromEntries(
        Object.keys(exports)
          .sort()
          .map((name) => [name, typeOf(exports[name])]),
      ),
    ]),
  );
}
