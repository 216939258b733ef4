import preact from "@preact/preset-vite";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { buildTargets, oldBrowserMessage } from "./scripts/build/browsers.ts";
import { sizeBudget } from "./scripts/build/budget.ts";
import { fewChunks, fileNames, noChunkCycles } from "./scripts/build/chunks.ts";
import { contentSecurityPolicy } from "./scripts/build/csp.ts";
import { readGames } from "./scripts/build/games.ts";
import { stylesOnlyLoader } from "./scripts/build/loader.ts";
import { manifestFor } from "./scripts/build/manifest.ts";
import { zodInTwoParts } from "./scripts/build/zod.ts";

export default defineConfig({
  base: "./",
  build: {
    target: buildTargets,
    // The Content-Security-Policy forbids data: addresses.
    assetsInlineLimit: 0,
    // Chunks come from the precache, so listing what each one imports would only enlarge the library.
    modulePreload: false,
    // A lazy module that shares a chunk with its importer is intended.
    rolldownOptions: {
      output: fileNames,
      checks: { ineffectiveDynamicImport: false },
    },
  },
  worker: { format: "es" },
  plugins: [
    preact(),
    zodInTwoParts(),
    stylesOnlyLoader(),
    fewChunks(),
    noChunkCycles(),
    oldBrowserMessage(),
    contentSecurityPolicy(),
    VitePWA({
      registerType: "prompt",
      injectRegister: false,
      manifest: manifestFor(await readGames()),
      includeManifestIcons: false,
      workbox: {
        globPatterns: ["**/*"],
        // The plugin adds the manifest itself.
        globIgnores: ["manifest.webmanifest"],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Routes live in the hash, so other paths under the app's folder are not the app's to answer.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
    sizeBudget(),
  ],
});
