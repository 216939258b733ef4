import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import {
  BuildEnvironment,
  createIdResolver,
  type ESTree,
  normalizePath,
  parseSync,
  resolveConfig,
  Visitor,
} from "vite";

export type Import = {
  /** The importing file. Paths start at `src/`, which they leave out. */
  from: string;
  line: number;
  /** The path or library as written, or undefined if it is worked out at run time. */
  source?: string;
  /** The file that the source resolves to, unless it names a library or nothing. */
  to?: string;
};

export const isLibrary = (source: string) => !/^[./]/.test(source);

function textOf(node: ESTree.Node | undefined) {
  if (node?.type === "Literal") return String(node.value);
  if (node?.type !== "TemplateLiteral" || node.expressions.length) return undefined;
  return node.quasis[0]?.value.raw;
}

const isMeta = (node: ESTree.Node | undefined, name: string) =>
  node?.type === "MemberExpression" &&
  node.object.type === "MetaProperty" &&
  node.property.type === "Identifier" &&
  node.property.name === name;

/** Every way in which a file can bring in another, types and workers included. */
function importsIn(from: string, text: string) {
  const { program, errors } = parseSync(from, text);
  if (errors[0]) throw new Error(`src/${from} cannot be read: ${errors[0].message}`);
  const found: Import[] = [];
  const add = (node: ESTree.Node | null | undefined) => {
    if (node) found.push({ from, line: text.slice(0, node.start).split("\n").length, source: textOf(node) });
  };
  new Visitor({
    ImportDeclaration: (node) => add(node.source),
    ExportAllDeclaration: (node) => add(node.source),
    ExportNamedDeclaration: (node) => add(node.source),
    ImportExpression: (node) => add(node.source),
    TSImportType: (node) => add(node.source),
    NewExpression: (node) => isMeta(node.arguments[1], "url") && add(node.arguments[0]),
    CallExpression: (node) => isMeta(node.callee, "glob") && add(node),
  }).visit(program);
  return found;
}

/** The scripts under a project's `src/`, and their imports, resolved as the build resolves them. */
export async function readImports(root: string) {
  const src = join(root, "src");
  const config = await resolveConfig({ root, configFile: false }, "build");
  const environment = new BuildEnvironment("client", config);
  const resolveId = createIdResolver(config);
  const files = readdirSync(src, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.[jt]sx?$/.test(file))
    .map(normalizePath)
    .sort();
  const imports = files.flatMap((file) => importsIn(file, readFileSync(join(src, file), "utf8")));
  for (const found of imports) {
    if (!found.source || isLibrary(found.source)) continue;
    const id = await resolveId(environment, found.source, join(src, found.from));
    if (id) found.to = normalizePath(relative(src, id.replace(/\?.*/, "")));
  }
  return { files, imports };
}
