import { createHash } from "node:crypto";
import { posix } from "node:path";
import { type ESTree, minifySync, type Plugin, parseSync, type Rolldown, Visitor } from "vite";

type Chunk = Pick<Rolldown.OutputChunk, "fileName" | "code" | "isDynamicEntry">;
/** An import or export. `id` is the exporting file, then "#", then the exported name. */
type Binding = { id: string; local: string };
type Edit = { start: number; end: number; text: string };

const LOWER = [..."abcdefghijklmnopqrstuvwxyz"];
const UPPER = LOWER.map((letter) => letter.toUpperCase());
const KEYWORDS = ["as", "do", "if", "in", "of"];

/** Hands out `singles`, and then names of two characters or three that start with one of `firsts`. */
function namer(firsts: string[], taken: Set<string>, singles: string[] = []) {
  const longer = (names: string[], ends: string[]) => names.flatMap((name) => ends.map((end) => name + end));
  const short = [LOWER, UPPER, [..."0123456789"]].flatMap((ends) => longer(firsts, ends));
  const free = [
    ...singles,
    ...[...short, ...longer(short, [..."_$"])].filter((name) => !taken.has(name)),
  ].values();
  return () => {
    const { value } = free.next();
    if (!value) throw new Error("The short names have run out. Add more in scripts/build/names.ts.");
    return value;
  };
}

const nameOf = (node: ESTree.ModuleExportName) => (node.type === "Literal" ? node.raw : node.name) ?? "";
const exportIn = (id: string) => id.replace(/.*#/, "");
const aliased = (name: string, alias: string) => (name === alias ? name : `${name} as ${alias}`);

/** A chunk's imports and exports, its top-level variables, and each place where it names any variable. */
function read(chunk: Chunk) {
  const { program } = parseSync(chunk.fileName, chunk.code);
  const pathOf = (source: unknown) => posix.join(posix.dirname(chunk.fileName), String(source));
  const imports: (ESTree.Span & { source: string; names: Binding[] })[] = [];
  const exports: (ESTree.Span & { names: Binding[] })[] = [];
  const top = new Set<string>();
  const unexpected = ({ start, end }: ESTree.Span): never => {
    throw new Error(`scripts/build/names.ts cannot rename in: ${chunk.code.slice(start, end)}`);
  };
  for (const node of program.body) {
    const { start, end } = node;
    if (node.type === "ImportDeclaration") {
      const names = node.specifiers.map((each) =>
        each.type === "ImportSpecifier"
          ? { id: `${pathOf(node.source.value)}#${nameOf(each.imported)}`, local: each.local.name }
          : unexpected(node),
      );
      if (names.length) imports.push({ start, end, source: node.source.value, names });
    } else if (node.type === "ExportNamedDeclaration" && !node.declaration && !node.source) {
      const names = node.specifiers.map(({ local, exported }) => ({
        id: `${chunk.fileName}#${nameOf(exported)}`,
        local: nameOf(local),
      }));
      exports.push({ start, end, names });
    } else if (node.type.startsWith("Export")) unexpected(node);
    else if (node.type === "FunctionDeclaration" && node.id) top.add(node.id.name);
    else if (node.type === "VariableDeclaration")
      for (const { id } of node.declarations) if (id.type === "Identifier") top.add(id.name);
  }
  for (const { local } of [...imports, ...exports].flatMap(({ names }) => names)) top.add(local);

  const keys = new Set<object>();
  const shorthands = new Set<number>();
  const uses: (ESTree.Span & { name: string })[] = [];
  const picked: string[] = [];
  const skipKey = ({ key, computed }: { key: object; computed: boolean }) => void (computed || keys.add(key));
  new Visitor({
    MethodDefinition: skipKey,
    PropertyDefinition: skipKey,
    MemberExpression: ({ property, computed }) => skipKey({ key: property, computed }),
    MetaProperty: ({ meta, property }) => void keys.add(meta).add(property),
    Property(node) {
      skipKey(node);
      if (node.shorthand) shorthands.add(node.start);
    },
    Identifier(node) {
      const listed = [...imports, ...exports].some(
        ({ start, end }) => node.start >= start && node.end <= end,
      );
      if (!listed && !keys.has(node)) uses.push(node);
    },
  }).visit(program);
  // This is how the bundler reaches a lazy module that shares its chunk.
  for (const [, source, name] of chunk.code.matchAll(/import\(.([^()]+).\)\.then\([\w$]+=>[\w$]+\.([\w$]+)/g))
    picked.push(`${pathOf(source)}#${name}`);
  const others = uses.map(({ name }) => name).filter((name) => !top.has(name));
  return { chunk, imports, exports, top, uses, shorthands, picked, others };
}

function edited(code: string, edits: Edit[]) {
  edits.sort((a, b) => a.start - b.start);
  const parts = edits.map(({ start, text }, at) => code.slice(edits[at - 1]?.end ?? 0, start) + text);
  return parts.join("") + code.slice(edits.at(-1)?.end ?? 0);
}

/**
 * The minifier names each chunk's variables afresh, so the same call reads differently in each, and every import needs
 * an alias. This gives a shared variable one name in all chunks, which compresses better. No property is renamed.
 */
export function shareNames(chunks: Chunk[]) {
  const all = chunks.map(read).sort((a, b) => b.chunk.code.length - a.chunk.code.length);
  const imported = new Set(
    all.flatMap(({ imports }) => imports.flatMap(({ names }) => names.map(({ id }) => id))),
  );
  const picked = new Set(all.flatMap((each) => each.picked));
  const idsOf = ({ exports }: (typeof all)[number]) =>
    exports.flatMap(({ names }) => names.map(({ id }) => id));
  // What an `import()` can reach keeps its exported name.
  const kept = new Set(
    all.flatMap((each) =>
      idsOf(each).filter((id) => each.chunk.isDynamicEntry || picked.has(id) || !imported.has(id)),
    ),
  );
  const taken = new Set([...KEYWORDS, ...[...kept].map(exportIn), ...all.flatMap(({ others }) => others)]);

  const nextShared = namer(UPPER, taken);
  const shared = new Map<string, string>();
  for (const { exports, uses } of all) {
    const firstUse = new Map(uses.toReversed().map(({ name, start }) => [name, start]));
    const placeOf = ({ local }: Binding) => firstUse.get(local) ?? 0;
    for (const { id } of exports.flatMap(({ names }) => names).sort((a, b) => placeOf(a) - placeOf(b)))
      if (imported.has(id)) shared.set(id, nextShared());
  }
  const exportedAs = (id: string) => (!kept.has(id) && shared.get(id)) || exportIn(id);

  for (const { chunk, imports, exports, top, uses, shorthands, others } of all) {
    const renamed = new Map<string, string>();
    for (const { id, local } of [...imports, ...exports].flatMap(({ names }) => names)) {
      const variable = shared.get(id);
      if (variable && !renamed.has(local)) renamed.set(local, variable);
    }
    const nextOwn = namer(
      LOWER,
      taken,
      UPPER.filter((letter) => !others.includes(letter)),
    );
    function rename(name: string) {
      const variable = renamed.get(name) ?? nextOwn();
      renamed.set(name, variable);
      return variable;
    }
    // An inner variable that hides a top-level one is renamed with it, and so hides it still.
    const edits: Edit[] = uses
      .filter(({ name }) => top.has(name))
      .map(({ start, end, name }) => ({
        start,
        end,
        text: (shorthands.has(start) ? `${name}:` : "") + rename(name),
      }));
    for (const { start, end, source, names } of imports) {
      const list = names.map(({ id, local }) => aliased(exportedAs(id), rename(local)));
      edits.push({ start, end, text: `import{${list.sort()}}from"${source}";` });
    }
    for (const { start, end, names } of exports) {
      const list = names.map(({ id, local }) => aliased(rename(local), exportedAs(id)));
      edits.push({ start, end, text: `export{${list.sort()}};` });
    }
    // Inner variables then get the shortest names again.
    const options = { module: true, compress: false, mangle: { toplevel: false } };
    const { code, errors } = minifySync(chunk.fileName, edited(chunk.code, edits), options);
    if (errors[0]) throw new Error(`Renaming broke ${chunk.fileName}: ${errors[0].message}`);
    chunk.code = code;
  }
}

/** Repeats compress best when they are close, so each next chunk is the one that shares most rare words with the last few. */
function likeBesideLike<T extends Chunk>(chunks: T[]) {
  const left = chunks.map((chunk) => ({
    chunk,
    words: [...new Set(chunk.code.match(/[A-Za-z]{4,}|\b[A-Z]\w\b/g))],
    score: 0,
  }));
  const holders = new Map<string, number>();
  for (const word of left.flatMap(({ words }) => words)) holders.set(word, (holders.get(word) ?? 0) + 1);
  const order: T[] = [];
  left.sort((a, b) => a.words.length - b.words.length);
  for (let last = left.pop(); last; last = left.sort((a, b) => a.score - b.score).pop()) {
    order.push(last.chunk);
    const recent = new Set(last.words);
    for (const each of left) {
      const shared = each.words.reduce(
        (sum, word) => sum + (recent.has(word) ? 1 / (holders.get(word) ?? 1) : 0),
        0,
      );
      each.score = 0.6 * each.score + shared / (each.words.length + 1) ** 0.7;
    }
  }
  return order;
}

/**
 * Any chunk's code now depends on all the others, so one hash of them all goes in every script's name. Repeated, it also
 * compresses to almost nothing. The numbers give the order in the archive.
 */
function shareHash(chunks: Rolldown.OutputChunk[], page: Rolldown.OutputAsset) {
  const hash = createHash("sha256")
    .update(chunks.map(({ fileName, code }) => fileName + code).join())
    .digest("hex")
    .slice(0, 10);
  const names = new Map(
    likeBesideLike(chunks)
      // The library's budget finds the worker's chunk by its name.
      .map(({ fileName, name }, at) => [
        posix.basename(fileName),
        name === "worker" ? `worker-${hash}.js` : `${hash}-${at.toString(36).padStart(2, "0")}.js`,
      ]),
  );
  const renamed = (text: string) => text.replace(/(?<=\/)[\w-]+\.js\b/g, (name) => names.get(name) ?? name);
  page.source = renamed(String(page.source));
  for (const chunk of chunks) {
    chunk.code = renamed(chunk.code);
    chunk.imports = chunk.imports.map(renamed);
    chunk.fileName = renamed(chunk.fileName);
  }
}

/** Names variables and scripts for the whole build at once, after Vite has finished with them. */
export const sharedNames = (): Plugin => ({
  name: "muster:names",
  apply: "build",
  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      const page = bundle["index.html"];
      if (page?.type !== "asset") return this.error("The build has no index.html.");
      const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
      shareNames(chunks);
      shareHash(chunks, page);
    },
  },
});
