import type { Plugin } from "vite";
import { listOf } from "../../src/rules/text.ts";

/** The oldest browsers that work, each with the feature that rules out older ones. */
const OLDEST = [
  { name: "Chrome or Edge", targets: ["chrome", "edge"], version: "111" }, // color-mix()
  { name: "Firefox", targets: ["firefox"], version: "121" }, // :has()
  { name: "Safari or iOS", targets: ["safari", "ios"], version: "16.4" }, // Lookbehind in patterns
];

export const buildTargets = OLDEST.flatMap(({ targets, version }) => targets.map((each) => each + version));

export const oldestBrowsers = listOf(OLDEST.map(({ name, version }) => `${name} ${version}`));

const MESSAGE = [
  "<h1>This browser is too old for Muster</h1>",
  `<p>The oldest browsers that work are ${oldestBrowsers}. Update this one, then reload.</p>`,
  "<p>Any records kept here are unharmed.</p>",
].join("");

/**
 * Runs in the page's head, in syntax that any browser reads. Its message takes the place of the app's root, before
 * the bundle runs, so no record is opened with a built-in missing.
 */
export const browserCheck = `(function () {
  function refuse() {
    var root = document.getElementById("app");
    if (!root || root.firstChild) return;
    root.id = "";
    root.setAttribute("role", "alert");
    root.style.cssText = "display:grid;gap:1em;max-width:34em;margin:auto;padding:2em 1em";
    root.innerHTML = ${JSON.stringify(MESSAGE)};
  }
  var able = false;
  try {
    able = new RegExp("(?<!a)b") && [].toSorted && [].toReversed && [].toSpliced && []["with"] &&
      [].findLast && [].findLastIndex && [].at && Object.hasOwn && window.BroadcastChannel &&
      CSS.supports("selector(:has(a))") && CSS.supports("color", "color-mix(in srgb,red,red)");
  } catch (error) {}
  if (!able) document.addEventListener("readystatechange", refuse);
  window.addEventListener("error", function (event) {
    if (event.error instanceof SyntaxError) refuse();
  });
})();`;

/** The check is inline, so it costs no request, and stands before the stylesheet, so it waits for none. */
export function oldBrowserMessage(): Plugin {
  return {
    name: "muster:browsers",
    apply: "build",
    transformIndexHtml(html) {
      const entry = '<script type="module"';
      if (!html.includes(entry))
        throw new Error("index.html needs a module for the browser check to precede.");
      return html.replace(entry, () => `<script>${browserCheck}</script>\n    ${entry}`);
    },
  };
}
