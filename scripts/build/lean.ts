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

/** The QR library picks its output by a string, so a bundler keeps them all. The app asks only for "raw". */
export const rawQrOnly = (): Plugin => ({
  name: "muster:qr",
  apply: "build",
  transform: {
    filter: { id: /\/node_modules\/qr\/index\.js$/ },
    handler: (code) => code.replace(/output === '(?!raw')[\w-]+'/g, "false"),
  },
});
