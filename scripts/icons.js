// Renders the PNG icons from public/favicon.svg. Run `npm run icons` after changing the mark.
// Needs ImageMagick, whose small palettes keep the icons light enough to precache.
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { chromiumOptions, ensureChromium } from "./chromium.js";
import { main, root, run } from "./run.js";

const PAPER = "#f7f2e7";

// A launcher may crop a maskable icon to the middle 80%, and iOS paints transparency black.
const icons = [
  { name: "icon-192", size: 192, scale: 1 },
  { name: "icon-512", size: 512, scale: 1 },
  { name: "maskable-512", size: 512, scale: 0.74, background: PAPER },
  { name: "apple-touch-icon", size: 180, scale: 0.84, background: PAPER },
];

await main(async () => {
  const mark = readFileSync(join(root, "public/favicon.svg"), "utf8");
  const folder = join(root, "public/icons");
  mkdirSync(folder, { recursive: true });
  const browser = await chromium.launch(chromiumOptions(await ensureChromium()));
  try {
    for (const { name, size, scale, background = "none" } of icons) {
      const page = await browser.newPage({ viewport: { width: size, height: size } });
      await page.setContent(`<style>
        body { margin: 0; height: 100vh; display: grid; place-items: center; background: ${background} }
        svg { width: ${scale * 100}vw }
      </style>${mark}`);
      const path = join(folder, `${name}.png`);
      await page.screenshot({ path, omitBackground: true });
      // The palette shrinks in two steps: in one, the three small dots would lose their colours.
      for (const colours of ["64", "15"])
        run("mogrify", ["-strip", "+dither", "-colors", colours, "-quality", "90", path]);
    }
  } finally {
    await browser.close();
  }
});
