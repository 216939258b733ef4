// Prints every blank that the built app lists into docs/blanks/, on A4 and on Letter.
import { once } from "node:events";
import { createServer } from "node:http";
import { join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import { serveFiles } from "../bin/files.js";
import { chromiumOptions, ensureChromium } from "./chromium.js";
import { main, root } from "./run.js";

await main(async () => {
  const browser = await chromium.launch(chromiumOptions(await ensureChromium()));
  const server = createServer(serveFiles(resolve(root, process.env.MUSTER_DIST || "dist")));
  try {
    await once(server.listen(0, "127.0.0.1"), "listening");
    const page = await browser.newPage({ serviceWorkers: "block" });
    await page.goto(`http://127.0.0.1:${server.address().port}/#/print`);
    const links = page.locator('nav a[href^="#/blank/"]');
    await links.first().waitFor();
    for (const address of await links.evaluateAll((all) => all.map(({ href }) => href))) {
      await page.goto("about:blank");
      await page.goto(address);
      await page.locator(".paper").first().waitFor();
      for (const format of ["A4", "Letter"]) {
        const file = join("docs/blanks", `${address.split("/").at(-1)}-${format.toLowerCase()}.pdf`);
        await page.pdf({ path: join(root, file), format });
        console.log(file);
      }
    }
  } finally {
    await browser.close();
    server.close();
  }
});
