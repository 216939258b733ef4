import type { Plugin } from "vite";

/** It keeps Vite's contract: styles arrive before the module runs, and a failure is announced and can be retried. */
const LOADER = `
const fetched = {};
// The page's own styles must not come again, after those that override them.
for (const { href } of document.querySelectorAll("link[rel=stylesheet]")) fetched[href] = true;
const fetchStyles = (href) =>
  (fetched[href] ??= new Promise((onload, reject) => {
    const link = document.createElement("link");
    const onerror = () => {
      delete fetched[href];
      link.remove();
      reject(new Error("Unable to load " + href));
    };
    document.head.append(Object.assign(link, { rel: "stylesheet", crossOrigin: "", href, onload, onerror }));
  }));

export const __vitePreload = (load, styles, importer) =>
  Promise.all((styles ?? []).map((file) => fetchStyles(new URL(file, importer).href)))
    .then(load)
    .catch((payload) => {
      dispatchEvent(Object.assign(new Event("vite:preloadError"), { payload }));
      throw payload;
    });
`;

/** Vite picks one export out of an `import()` so that the others can be shaken out. After that, it only repeats the name. */
const PICKING =
  /async \(\) => \{\s*const \{ (\w+) \} = await (import\("[^"]+"\)(?:\.then\(\(\w+\) => \w+\.\w+\))?);\s*return \{ \1 \};\s*\}/g;

/** Vite wraps each `import()` in a helper that can also preload scripts. With `modulePreload` off, most of it is idle. */
export const stylesOnlyLoader = (): Plugin => ({
  name: "muster:loader",
  apply: "build",
  transform: { filter: { id: /^\0vite\/preload-helper\.js$/ }, handler: () => LOADER },
  renderChunk: (code) => code.replace(PICKING, "() => $2"),
});
