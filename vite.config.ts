import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { appArchive, withoutEncoder } from "./scripts/build/archive.ts";
import { buildTargets, oldBrowserMessage } from "./scripts/build/browsers.ts";
import { sizeBudget } from "./scripts/build/budget.ts";
import { fewChunks, noChunkCycles } from "./scripts/build/chunks.ts";
import { contentSecurityPolicy } from "./scripts/build/csp.ts";
import { readGames } from "./scripts/build/games.ts";
import { classicJsx, rawQrOnly } from "./scripts/build/lean.ts";
import { stylesOnlyLoader } from "./scripts/build/loader.ts";
import { manifestFor } from "./scripts/build/manifest.ts";
import { sharedNames } from "./scripts/build/names.ts";
import { zodInTwoParts } from "./scripts/build/zod.ts";

export default defineConfig({
  base: "./",
  build: {
    target: buildTargets,
    // The Content-Security-Policy forbids data: addresses.
    assetsInlineLimit: 0,
    // Chunks come from the worker's cache, so listing what each one imports would only enlarge the library.
    modulePreload: false,
    // A lazy module that shares a chunk with its importer is intended.
    rolldownOptions: {
      checks: { ineffectiveDynamicImport: false },
      optimization: { inlineConst: { mode: "all", pass: 3 } },
    },
  },
  worker: { format: "es" },
  plugins: [
    preact(),
    classicJsx(),
    zodInTwoParts(),
    rawQrOnly(),
    stylesOnlyLoader(),
    fewChunks(),
    noChunkCycles(),
    sharedNames(),
    oldBrowserMessage(),
    contentSecurityPolicy(),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      manifest: manifestFor(await readGames()),
      includeManifestIcons: false,
      strategies: "injectManifest",
      srcDir: "service-worker",
      filename: "sw.ts",
      // The worker's list of files comes with the archive.
      injectManifest: {
        injectionPoint: undefined,
        rollupFormat: "iife",
        buildPlugins: { vite: [withoutEncoder()] },
      },
    }),
    appArchive(),
    sizeBudget(),
  ],
});
