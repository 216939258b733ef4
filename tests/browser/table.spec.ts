import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gunzipSync } from "node:zlib";
import { headlessShellOptions } from "../../scripts/chromium.js";
import {
  acceptInvitation,
  addUnrevealed,
  bringAsCode,
  bringFromLibrary,
  giveFigure,
  headerSays,
  openInvite,
  tapRelay,
} from "./flows/table";
import { logOf } from "./support/faults";
import { test as base, expect, expectAccessible } from "./support/fixtures";
import { dist } from "./support/server";
import { button, saved, startRecord } from "./support/sheet";
import { readTables } from "./support/traces";

/** The command serves the `dist` beside it, so a copy of it is put beside the build under test. */
function commandIn(folder) {
  for (const name of ["bin", "package.json"]) cpSync(name, join(folder, name), { recursive: true });
  symlinkSync(dist, join(folder, "dist"), "junction");
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"), "junction");
  return join(folder, "bin/muster.js");
}

async function startMuster(command, port) {
  const child = spawn(process.execPath, [command, "--port", port], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [said] = await once(child.stdout, "data");
  return { child, port: /:(\d+)/.exec(String(said))[1] };
}

// The real command, so that it can be killed. By another name than 127.0.0.1 it is plain HTTP, as on a home network.
const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  server: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "muster-"));
    const command = commandIn(folder);
    let { child, port } = await startMuster(command, "0");
    await use({
      url: `http://muster.test:${port}/`,
      stop: () => child.kill("SIGKILL") && once(child, "exit"),
      async start() {
        ({ child } = await startMuster(command, port));
      },
    });
    child.kill("SIGKILL");
    rmSync(folder, { recursive: true });
  },
});
const options = headlessShellOptions();
const args = [...options.args, "--host-resolver-rules=MAP muster.test 127.0.0.1", "--no-proxy-server"];
test.use({ launchOptions: { ...options, args } });

/** Compression is not encryption, so a frame is searched unpacked too. */
function readable(frame) {
  const start = frame.indexOf(Buffer.from([0x1f, 0x8b, 8, 0, 0, 0]));
  return `${frame}${start < 0 ? "" : gunzipSync(frame.subarray(start))}`;
}

test("a host and three players fight over the relay, through dropped links, reloads and a killed relay", async ({
  page: host,
  browser,
  server,
  problems,
}) => {
  test.slow();
  problems.allow(/WebSocket connection to .* failed/);
  const hostWire = await tapRelay(host.context());
  const dialog = host.getByRole("dialog");
  const seats = new Map();
  for (const figure of ["Dion", "Kleon", "Peltast 1"]) {
    const context = await browser.newContext();
    await problems.watch(context);
    seats.set(figure, { wire: await tapRelay(context), page: await context.newPage() });
  }
  const [ann, bea, cat] = [...seats.values()].map(({ page }) => page);

  await startRecord(ann, "melee", "Dion");
  await startRecord(ann, "melee", "Kleon");
  await button(ann, "More").click();
  await button(ann.getByRole("dialog"), "Send").click();
  await ann.getByRole("radio", { name: "Code", exact: true }).check();
  const code = await ann.getByLabel("Code to send").inputValue();

  await startRecord(host, "melee", "Quokka");
  await startRecord(host, "fight", "Marker ford");
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  for (const [side, troops] of ["2 peltasts", "3 hoplites"].entries()) {
    await host.getByLabel("Who joins").nth(side).fill(troops);
    await host.keyboard.press("Enter");
  }
  await addUnrevealed(host, "Quokka");

  await openInvite(host);
  const links = [await acceptInvitation(host, ann, "Annika")];
  await expectAccessible(ann);
  await bringFromLibrary(ann, "Dion");
  links.push(await acceptInvitation(host, bea, "Beatrix", links));
  await bringAsCode(bea, code);
  links.push(await acceptInvitation(host, cat, "Catriona", links));
  await button(cat, "Play").click();
  await giveFigure(host, "Catriona", "Peltast 1");
  await button(dialog, "Close").click();
  await headerSays(host, "3 at the table");
  await button(host, "Begin").click();

  const toAct = host.getByRole("heading", { name: / to act$/ });
  const acted = [];
  const actor = async () => (await toAct.textContent()).match(/(Dion|Kleon|Quokka|[A-Z][a-z]+ \d) to act/)[1];
  const hasActed = (figure) => expect(host.getByRole("heading", { name: `${figure} to act` })).toHaveCount(0);
  async function passForFoes() {
    while ((await toAct.count()) && !seats.has(await actor())) {
      const foe = await actor();
      await button(host, "Pass").click();
      await hasActed(foe);
    }
  }
  /** The player whose go it is acts, in the midst of some trouble. */
  async function go(act, trouble) {
    await expect(toAct).toBeVisible();
    await passForFoes();
    const figure = await actor();
    const { page, wire } = seats.get(figure);
    await headerSays(page, "Your go");
    await trouble({ page, wire, figure, tap: () => button(page, act).click() });
    await expect(page.getByRole("banner")).not.toContainText(/pending|Your go/, { timeout: 20_000 });
    await hasActed(figure);
    acted.push(figure);
  }

  await go("Strike", async ({ page, tap }) => {
    await expectAccessible(page);
    await button(page, "My dice").click();
    await tap();
    await expect(page.getByRole("dialog", { name: "Your dice" })).toBeVisible();
    await page.reload();
    await button(page.getByRole("dialog"), "16").click();
    await expect(page.locator(".strip")).toContainText(/miss/i);
    await button(page, "My dice").click();
  });
  await go("Strike", async ({ page, wire, figure, tap }) => {
    await wire.drop();
    await headerSays(page, "Cut off");
    await tap();
    await headerSays(page, "1 request pending");
    await expect.poll(async () => JSON.stringify(await readTables(page))).toContain('"name":"strike"');
    await page.reload();
    await headerSays(page, /Cut off.*1 request pending/);
    await expect(page.getByRole("heading", { name: `${figure} to act` })).toBeVisible();
    wire.down = false;
  });
  // The request is applied, but its answer is lost, so her phone sends it again to a host that has reloaded.
  await go("Strike", async ({ page, wire, figure, tap }) => {
    wire.losing = true;
    await tap();
    await hasActed(figure);
    await saved(host);
    await host.reload();
    await headerSays(page, "1 request pending");
    wire.losing = false;
    await page.reload();
  });
  await passForFoes();
  await button(host, "Next turn").click();
  await go("Pass", async ({ page, tap }) => {
    await server.stop();
    for (const each of [host, ann, bea, cat]) await headerSays(each, "Cut off");
    await tap();
    await headerSays(page, "1 request pending");
    await server.start();
  });
  await go("Pass", async ({ page, tap }) => {
    await hostWire.drop();
    await headerSays(page, "Waiting for the referee");
    await tap();
    hostWire.down = false;
    await host.reload();
  });
  await go("Pass", ({ tap }) => tap());
  await saved(host);
  const acts = (await logOf(host)).flatMap(
    (line) => /^(Dion|Kleon|Peltast 1)\b.*(: rolled \d+ on \dd|is done for)/.exec(line)?.[1] ?? [],
  );
  expect(acts).toEqual(acted);

  // Beatrix is away at the end.
  await bea.goto("about:blank");
  await button(host, "End the fight now").click();
  await host.getByRole("radio", { name: "Practice" }).check();
  await button(host, "Hand back all").click();
  await saved(host);
  await host.reload();
  await bea.goto(links[1]);
  for (const page of [ann, bea]) {
    await page.getByRole("link", { name: "My sheet" }).click();
    await expect(page.getByText("10 in hand", { exact: true })).toBeVisible();
    await page.reload();
    await headerSays(page, "Joined");
    await expect(page.getByText("10 in hand", { exact: true })).toBeVisible();
    expect((await logOf(page)).filter((line) => line.startsWith("Gained 10 experience"))).toHaveLength(1);
  }

  const frames = [hostWire, ...[...seats.values()].map(({ wire }) => wire)].flatMap(({ frames }) => frames);
  expect(frames.filter(({ length }) => length > 200).length).toBeGreaterThan(50);
  expect(
    frames.map(readable).filter((text) => /Marker|Quokka|Kleon|Beatrix|Hoplite|strike/.test(text)),
  ).toEqual([]);
  for (const page of [ann, bea, cat]) {
    const devtools = await page.context().newCDPSession(page);
    const held = JSON.stringify([await readTables(page), await page.content()]);
    expect(held).toContain("Marker ford");
    expect(held).not.toContain("Quokka");
    const { entries } = await devtools.send("Page.getNavigationHistory");
    expect(entries.map(({ url }) => url).join()).not.toContain("#/join/");
  }
});

test("a player fires once for a double tap, and a television shows the firefight large", async ({
  page: host,
  browser,
  problems,
}) => {
  const pages = [];
  for (const options of [{}, { viewport: { width: 1920, height: 1080 }, colorScheme: "dark" as const }]) {
    const context = await browser.newContext(options);
    await problems.watch(context);
    pages.push(await context.newPage());
  }
  const [ann, television] = pages;
  await host.goto("./#/example/firefight");
  await openInvite(host);
  const link = await acceptInvitation(host, ann, "Annika");
  await button(ann, "Play").click();
  await expect(ann.getByText("You have no figure in sight.")).toBeVisible();
  await acceptInvitation(host, television, "Lounge", [link]);
  await button(television, "Watch").click();
  await giveFigure(host, "Annika", "Lieutenant");
  await host.getByLabel("Plays Trooper 1").first().click();
  await expect(ann.getByText(/^Trooper 1 No wounds/)).toBeVisible();
  await expectAccessible(ann);

  await button(ann, "Fire").dblclick();
  await expect(television.locator(".strip")).toContainText(/Lieutenant (hits|misses) Pirate 1/);
  await expect(ann.locator(".ff-next")).toContainText("Trooper 1 →");
  await expect(ann.getByRole("banner")).not.toContainText("pending");
  await expect(television.locator(".ff-token.acted")).toHaveCount(1);
  await expectAccessible(television);
  expect((await television.locator(".counter").first().boundingBox()).height).toBeGreaterThan(140);
  await expect(television.locator(".ff-token").last()).toBeInViewport({ ratio: 1 });
});

test("the table's banner leaves the bar in view on a phone on its side", async ({
  page,
  browser,
  problems,
}) => {
  const context = await browser.newContext();
  await problems.watch(context);
  const ann = await context.newPage();
  await page.setViewportSize({ width: 640, height: 360 });
  await page.goto("./#/example/firefight");
  const invite = await openInvite(page);
  await acceptInvitation(page, ann, "Annika");
  await button(ann, "Watch").click();
  await button(invite, "Close").click();
  await headerSays(page, "1 at the table");
  await page.goto("./#/example/traveller");
  await expect(page.getByRole("link", { name: /^Your table/ })).toBeInViewport();
  await expect(button(page.getByRole("contentinfo"), "Throw")).toBeInViewport({ ratio: 1 });
});
