import puppeteer from "puppeteer-core";
import { chromiumOptions } from "../../scripts/chromium.js";

// On top of Puppeteer's quiet profile, so that Firefox talks to the app's server alone.
const NO_BACKGROUND_TRAFFIC = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.region.update.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
};

async function launch(options) {
  const browser = await puppeteer.launch({ timeout: 90_000, ...options });
  const page = await browser.newPage();
  await page.setViewport({ width: 360, height: 760 });
  return {
    version: await browser.version(),
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    run: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    quit: () => browser.close(),
  };
}

/** Firefox, over WebDriver BiDi. */
export const firefox = () =>
  launch({
    browser: "firefox",
    executablePath: process.env.MUSTER_FIREFOX || "/usr/bin/firefox-esr",
    extraPrefsFirefox: NO_BACKGROUND_TRAFFIC,
  });

/** To compare the others with. Like Playwright, it runs Chromium without its sandbox, which containers lack. */
export const chromium = () => launch({ ...chromiumOptions(), args: ["--no-sandbox"] });
