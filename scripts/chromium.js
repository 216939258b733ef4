import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { isProgram, onPath } from "./programs.js";
import { run } from "./run.js";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

/** The Chromium that MUSTER_CHROMIUM names, else the first on PATH, else undefined. */
export function findChromium(env = process.env) {
  const named = env.MUSTER_CHROMIUM;
  if (!named) return NAMES.map((name) => onPath(name, env)).find(Boolean);
  const found = isProgram(named) ? resolve(named) : onPath(named, env);
  if (!found) throw new Error(`MUSTER_CHROMIUM is "${named}", which is not a program.`);
  return found;
}

function installFromDebian() {
  try {
    run("apt-get", ["update"]);
    // Not every distribution has the shell, and the tests can do without it.
    for (const packages of [["chromium", "fonts-liberation"], ["chromium-headless-shell"]])
      run("apt-get", ["install", "-y", "--no-install-recommends", ...packages], {
        DEBIAN_FRONTEND: "noninteractive",
      });
  } catch (error) {
    console.error(error.message);
  }
  return findChromium();
}

async function installFromPlaywright() {
  const path = (await import("@playwright/test")).chromium.executablePath();
  try {
    if (!existsSync(path)) run("npx", ["playwright", "install", "--no-shell", "chromium"]);
  } catch (error) {
    throw new Error(`${error.message} The browser tests need Chromium: install it, or set MUSTER_CHROMIUM.`);
  }
  return path;
}

/** Finds Chromium or installs it: Debian's package when root, else Playwright's download. */
export async function ensureChromium() {
  const canUseApt = process.getuid?.() === 0 && onPath("apt-get", process.env);
  return findChromium() ?? (canUseApt ? installFromDebian() : undefined) ?? (await installFromPlaywright());
}

/** Pages of the browser's own that each window would load, and which take a quarter of the tests' time. */
const UNSEEN_PAGES =
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI";
/** A second --disable-features replaces Playwright's, which keeps the browser off the network and steady. */
const AS_IN_PLAYWRIGHT = [
  "AimEnabled,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,ThirdPartyStoragePartitioning",
  "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable",
];
const args = ["--disable-quic", `--disable-features=${[UNSEEN_PAGES, ...AS_IN_PLAYWRIGHT]}`];

/** Playwright's launch options. The channel picks its full download when no other Chromium is found. */
export function chromiumOptions(executablePath = findChromium()) {
  return { ...(executablePath ? { executablePath } : { channel: "chromium" }), args };
}

/** The same engine with no browser window around it, if Debian's is beside Chromium. Its pages cost less to open. */
export function headlessShellOptions(chromium = findChromium()) {
  const shell = `${chromium}-headless-shell`;
  return chromiumOptions(chromium && isProgram(shell) ? shell : chromium);
}
