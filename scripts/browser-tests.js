// Runs Playwright with a Chromium that is found or installed. Arguments are passed on.
import { ensureChromium } from "./chromium.js";
import { main, run } from "./run.js";

await main(async () => {
  run("npx", ["playwright", "test", ...process.argv.slice(2)], { MUSTER_CHROMIUM: await ensureChromium() });
});
