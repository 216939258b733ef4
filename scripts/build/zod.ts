import { normalizePath, type Plugin } from "vite";

/** The schemas that games use and stored rows do not. */
const LATER = [
  "union",
  "discriminatedUnion",
  "tuple",
  "literal",
  "refine",
  "extend",
  "partial",
  "partialRecord",
];
const COPY = "?later";
/** The tools behind `extend` and `partial`, as `mini/schemas.js` names them. They keep no state. */
const SHAPE_TOOLS = "../core/util.js";
const DEFINES_SCHEMAS = /\/zod\/v4\/(core\/(index|schemas)|mini\/schemas)\.js$/;

/**
 * Zod defines every schema in one module, and a bundler never divides a module, so the library would carry all that any
 * game uses. Those that it does not need come from a second copy of that module. Zod tells its classes apart by name,
 * so the two copies' schemas mix.
 */
export const zodInTwoParts = (): Plugin => ({
  name: "muster:zod",
  apply: "build",
  enforce: "pre",
  transform: {
    filter: { id: /\/zod\/v4\/mini\/external\.js$/ },
    handler: (code) => `${code}\nexport { ${LATER} } from "./schemas.js${COPY}";`,
  },
  async resolveId(source, importer) {
    if (!importer?.endsWith(COPY)) return;
    const found = await this.resolve(source, importer.slice(0, -COPY.length));
    const copied = found && (DEFINES_SCHEMAS.test(normalizePath(found.id)) || source === SHAPE_TOOLS);
    return copied ? { ...found, id: found.id + COPY } : found;
  },
});
