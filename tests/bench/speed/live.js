import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "@playwright/test";
import { chromiumOptions, ensureChromium } from "../../../scripts/chromium.js";
import { addPaintClock } from "./device.js";
import { button, median, repeat, startServer } from "./support.js";
import { row } from "./table.js";

/** Time for every phone to go idle between two measures. */
const REST_MS = 400;

/** Runs in the page. Its times are on the machine's clock, which all the phones share. */
function awaitResult() {
  const look = () => document.querySelector(".strip").textContent;
  const before = look();
  let arrived;
  const changed = () => (arrived ??= look() === before ? undefined : performance.now());
  window.result = paintedWhen(changed).then((painted) => ({
    arrived: performance.timeOrigin + arrived,
    painted: performance.timeOrigin + painted,
  }));
}

/** Runs in the page. */
function awaitTap() {
  const note = ({ timeStamp }) => (window.lifted = performance.timeOrigin + timeStamp);
  addEventListener("pointerup", note, { once: true, capture: true });
}

/** Runs in the page. `storeBare` is one write, as durable as the app's. */
async function openBareStore() {
  const opening = indexedDB.open("bare");
  opening.onupgradeneeded = () => opening.result.createObjectStore("rows");
  await new Promise((opened) => (opening.onsuccess = opened));
  window.storeBare = (bytes) =>
    new Promise((stored) => {
      const transaction = opening.result.transaction("rows", "readwrite", { durability: "strict" });
      transaction.objectStore("rows").put(bytes, 1);
      transaction.oncomplete = () => stored(bytes);
      transaction.commit();
    });
}

/** Runs in the page. With two rooms, it passes what arrives in the first on to the second. */
async function openBare({ rooms, end, stored }) {
  const relay = new URL("relay", location.href).href.replace("http", "ws");
  window.bare = rooms.map((room) => new WebSocket(`${relay}?room=${room}&end=${end}`));
  const [first, second] = bare;
  first.binaryType = "arraybuffer";
  first.onmessage = ({ data }) => {
    if (typeof data === "string") return;
    if (second && stored) storeBare(data).then(() => second.send(data));
    else if (second) second.send(data);
    else window.heard(performance.timeOrigin + performance.now());
  };
  await Promise.all(bare.map((socket) => new Promise((opened) => (socket.onopen = opened))));
}

const sendBare = (seat) =>
  seat.evaluate(() => {
    const now = performance.timeOrigin + performance.now();
    bare[0].send(new Uint8Array(100));
    return now;
  });

/** A tap on the seat's heading, which does nothing else, stores the message and then sends it. */
async function tapAndStoreBare(seat) {
  await seat.evaluate(awaitTap);
  await seat.evaluate(() => {
    const send = () => storeBare(new Uint8Array(100)).then((bytes) => bare[0].send(bytes));
    addEventListener("click", send, { once: true });
  });
  await seat.getByRole("heading", { level: 1 }).click();
  return seat.evaluate(() => window.lifted);
}

/**
 * Seat, relay, owner, relay, seat: the same pages and relay, with nothing sealed or drawn. If `stored`, it starts from a
 * tap, and the seat and the owner each store it first, which is the least that a request must do.
 */
async function timeBare(host, [from, to], times, stored = false) {
  const rooms = [from, to].map(() => randomBytes(16).toString("hex"));
  if (stored) await Promise.all([host, from].map((page) => page.evaluate(openBareStore)));
  await host.evaluate(openBare, { rooms, end: 0, stored });
  for (const [at, seat] of [from, to].entries())
    await seat.evaluate(openBare, { rooms: [rooms[at]], end: 1 });
  const [, ...results] = await repeat(times + 1, async () => {
    await to.evaluate(() => {
      window.result = new Promise((heard) => (window.heard = heard));
    });
    await sleep(REST_MS);
    const sent = await (stored ? tapAndStoreBare : sendBare)(from);
    return (await to.evaluate(() => window.result)) - sent;
  });
  return median(results);
}

/** The first seat strikes, and the referee undoes it. Each time is that of the slowest of the other seats. */
async function timeStrikes(host, [player, ...others], times) {
  const [, ...results] = await repeat(times + 1, async () => {
    await button(player, "Strike").click({ trial: true });
    await sleep(REST_MS);
    await Promise.all([player.evaluate(awaitTap), ...others.map((seat) => seat.evaluate(awaitResult))]);
    await button(player, "Strike").click();
    const seen = await Promise.all(others.map((seat) => seat.evaluate(() => window.result)));
    const lifted = await player.evaluate(() => window.lifted);
    await button(host, "Undo").click();
    return (moment) => Math.max(...seen.map((each) => each[moment])) - lifted;
  });
  return (moment) => median(results.map((time) => time(moment)));
}

/** The example fight, whose peltast goes first, at a live table through the relay on loopback. No phone is slowed. */
export async function liveTable({ plan }) {
  const server = await startServer();
  const browser = await chromium.launch(chromiumOptions(await ensureChromium()));
  async function open(address) {
    const page = await browser.newPage({ baseURL: server.url, viewport: { width: 360, height: 760 } });
    await page.addInitScript(addPaintClock);
    await page.goto(address);
    return page;
  }
  try {
    const host = await open("./#/example/fight");
    const seats = [];
    async function seatUpTo(count) {
      await button(host, "More").click();
      await host.getByText("Invite", { exact: true }).click();
      const dialog = host.getByRole("dialog", { name: "Invite" });
      while (seats.length < count) {
        await dialog.getByRole("heading", { name: `Seat ${seats.length + 1} ` }).waitFor();
        const seat = await open(await dialog.getByRole("textbox", { name: "Invitation" }).inputValue());
        await button(seat, "Join").click();
        await button(seat, "Play").click();
        if (seats.push(seat) > 1) continue;
        await dialog.getByRole("listitem").first().locator("summary").click();
        await dialog.getByLabel("Plays Peltast").first().click();
      }
      await button(dialog, "Close").click();
      for (const seat of seats) await seat.locator(".fight-roster").waitFor();
      return timeStrikes(host, seats, plan.taps);
    }
    let bare;
    await row(
      "A seat’s strike arrives at the others, 3 seats",
      { against: "bare message", most: 6 },
      async () => {
        const value = (await seatUpTo(3))("arrived");
        bare = await timeBare(host, seats, plan.taps);
        return { value, base: bare };
      },
    );
    await row("A bare message, tapped and stored at both ends", { against: "bare message" }, async () => ({
      value: await timeBare(host, seats, plan.taps, true),
      base: bare,
    }));
    await row("A seat’s strike is painted on the others, 8 seats", { most: 250 }, async () =>
      (await seatUpTo(8))("painted"),
    );
  } finally {
    await browser.close();
    await server.stop();
  }
}
