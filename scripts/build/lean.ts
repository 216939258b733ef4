import type { Plugin } from "vite";

/** `h("b", null, text)` is shorter than the automatic runtime's `jsx("b", { children: text })`, and needs no runtime. */
export const classicJsx = (): Plugin => ({
  name: "muster:jsx",
  apply: "build",
  // Preact's preset asks for the automatic runtime, and the later plugin wins.
  enforce: "post",
  config: () => ({
    oxc: {
      jsx: { runtime: "classic", pragma: "_h", pragmaFrag: "_Fragment" },
      jsxInject: 'import { h as _h, Fragment as _Fragment } from "preact"',
    },
  }),
});

/** What the app never calls in a library, though a bundler cannot tell: each pattern, and what takes its place. */
const UNUSED: Record<string, [RegExp, string][]> = {
  // Every output but "raw".
  "qr/index.js": [[/output === '(?!raw')[\w-]+'/g, "false"]],
  // Callbacks for debugging, the check of options, video frames, and decoding in slices.
  "qr/decode.js": [
    [/(?:this\.|ctx\.)?opts\.(?:pointsOnDetect|imageOnBitmap|imageOnResult|textDecoder)/g, "(void 0)"],
    [/validateOpts\(\w+\);/g, ""],
    [/^ {4}(?:async decodeAsync|processImage)\([\s\S]*?^ {4}}$/gm, ""],
    [/(?<=if \(|= )cooperative\b/g, "false"],
  ],
  // All but `dsvFormat(…).parseRows`.
  "d3-dsv/dist/d3-dsv.mjs": [
    [/^ {4}(parse|format\w*): \1,?$/gm, ""],
    [/^(var [ct]sv\w*|const fixtz) = .*$/gm, "$1 = 0;"],
  ],
};

/** Leaves those parts out. A pattern that an upgrade has outdated fails the build. */
export const withoutUnusedParts = (): Plugin => ({
  name: "muster:unused",
  apply: "build",
  transform: {
    filter: { id: /\/node_modules\/(qr|d3-dsv)\// },
    handler(code, id) {
      const file = id.replace(/.*\/node_modules\//, "");
      return UNUSED[file]?.reduce((left, [pattern, instead]) => {
        if (left.search(pattern) < 0) this.error(`${file} has no ${pattern}. See scripts/build/lean.ts.`);
        return left.replace(pattern, instead);
      }, code);
    },
  },
});
