import { headlessShellOptions } from "../../scripts/chromium.js";
import { addUnrevealed, bringFromLibrary, headerSays, openInvite, textbox } from "./flows/table";
import { logOf } from "./support/faults";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, saved, startRecord } from "./support/sheet";
import { readTables } from "./support/traces";

const FIGURES = ["Dion", "Kleon", "Lykos"];
const options = headlessShellOptions();
// Chromium offers its loopback address only by this flag, and only to a page that may use the camera.
test.use({
  launchOptions: { ...options, args: [...options.args, "--allow-loopback-in-peer-connection"] },
  permissions: ["camera"],
});

/** Runs in the page. Keeps every link on loopback, and lets the test drop one or lose what it sends. */
function watchLinks() {
  window.links = [];
  window.RTCPeerConnection = class extends RTCPeerConnection {
    constructor(settings) {
      super(settings);
      if (settings.iceServers.length) throw new Error("A STUN or TURN server was named.");
      links.push(this);
    }
    get localDescription() {
      return { sdp: super.localDescription.sdp.replace(/^a=candidate(?!.* 127\.0\.0\.1 ).*\r\n/gm, "") };
    }
  };
  const { send } = RTCDataChannel.prototype;
  RTCDataChannel.prototype.send = function (piece) {
    if (!window.losing) send.call(this, piece);
  };
}

test("a host and three players fight phone to phone, through a dropped link and reloads of either side", async ({
  page: host,
  browser,
  problems,
}) => {
  test.slow();
  const sockets = [];
  await host.addInitScript(watchLinks);
  await startRecord(host, "melee", "Quokka");
  await startRecord(host, "fight", "The ford");
  await host.getByLabel("Who joins").nth(1).fill("2 hoplites");
  await host.keyboard.press("Enter");
  await addUnrevealed(host, "Quokka");

  const dialog = host.getByRole("dialog", { name: "Invite" });
  const rowOf = (name) =>
    dialog.getByRole("listitem").filter({ has: host.locator("summary", { hasText: name }) });
  const answerBox = textbox(dialog, "The player’s answer");
  const used = [];
  async function scan(player) {
    await expect(answerBox).toBeVisible();
    await expect
      .poll(async () => used.includes(await textbox(dialog, "Invitation").inputValue()))
      .toBe(false);
    used.push(await textbox(dialog, "Invitation").inputValue());
    await player.goto(used.at(-1));
  }
  async function answer(player) {
    const code = await textbox(player, "Answer").inputValue();
    await answerBox.fill(code);
    await headerSays(player, "Joined");
    return code;
  }

  const players = new Map();
  let earlier = "";
  await openInvite(host);
  await dialog.getByLabel("Link by").selectOption("Phone to phone");
  await expect(answerBox).toBeVisible();
  host.on("websocket", (socket) => sockets.push(socket.url()));
  for (const number of [1, 2, 3]) {
    const context = await browser.newContext();
    await problems.watch(context);
    await context.addInitScript(watchLinks);
    const player = await context.newPage();
    player.on("websocket", (socket) => sockets.push(socket.url()));
    const figure = FIGURES[number - 1];
    await startRecord(player, "melee", figure);
    await scan(player);
    await button(player, "Join").click();
    if (number === 1) {
      const picture = await player.getByRole("img", { name: "QR code to scan" }).screenshot();
      await expectAccessible(player);
      earlier = await textbox(player, "Answer").inputValue();
      await dialog
        .locator("[type=file]")
        .setInputFiles({ name: "answer.png", mimeType: "image/png", buffer: picture });
    } else {
      await answerBox.fill(earlier);
      await expect(dialog.getByRole("alert")).toContainText("another seat’s code");
      await answer(player);
    }
    await textbox(player, "Your name").fill(`Player ${number}`);
    await bringFromLibrary(player, figure);
    await expect(rowOf(`Player ${number}`).locator("summary")).toContainText(figure);
    players.set(figure, { player, name: `Player ${number}` });
  }
  await button(dialog, "Close").click();
  await button(host, "Begin").click();

  async function reconnect(...seats) {
    await openInvite(host);
    for (const { player, name } of seats) {
      await rowOf(name).locator("summary").click();
      await button(rowOf(name), "Reconnect").click();
      await expect(dialog.getByRole("heading", { name })).toBeVisible();
      await scan(player);
      await answer(player);
    }
    await button(dialog, "Close").click();
  }
  const toAct = host.getByRole("heading", { name: / to act$/ });
  const acted = [];
  async function passForFoes() {
    for (;;) {
      const [heading = ""] = await toAct.allTextContents();
      const foe = /(Quokka|Hoplite \d) to act/.exec(heading)?.[0];
      if (!foe) return;
      await button(host, "Pass").click();
      await expect(host.getByRole("heading", { name: foe })).toHaveCount(0);
    }
  }
  /** The player whose go it is acts, in the midst of some trouble. */
  async function go(act, trouble = (_, tap) => tap()) {
    await expect(toAct).toBeVisible();
    await passForFoes();
    const heading = await toAct.textContent();
    const figure = FIGURES.find((each) => heading.includes(each));
    const seat = players.get(figure);
    await headerSays(seat.player, "Your go");
    await trouble({ ...seat, figure }, () => button(seat.player, act).click());
    await expect(host.getByRole("heading", { name: `${figure} to act` })).toHaveCount(0);
    await expect(seat.player.getByRole("banner")).not.toContainText(/pending|Your go/);
    acted.push(figure);
  }

  await go("Strike");
  await go("Strike", async (seat, tap) => {
    await seat.player.evaluate(() => links.at(-1).close());
    await headerSays(seat.player, "Cut off");
    await tap();
    await headerSays(seat.player, "1 request pending");
    await reconnect(seat);
  });
  await go("Strike");
  await passForFoes();
  await button(host, "Next turn").click();
  await go("Pass");
  await go("Pass");
  // The request is applied, but its answer is lost, so that her phone sends it again after the reload.
  await go("Pass", async (seat, tap) => {
    await host.evaluate(() => (window.losing = true));
    await tap();
    await expect(host.getByRole("heading", { name: `${seat.figure} to act` })).toHaveCount(0);
    await saved(host);
    await Promise.all([seat.player.reload(), host.reload()]);
    await headerSays(seat.player, /Cut off.*1 request pending/);
    await reconnect(seat);
  });
  await saved(host);
  const log = await logOf(host);
  expect(
    log.flatMap((line) => /^(Dion|Kleon|Lykos)\b.*(: rolled \d+ on \dd|is done for)/.exec(line)?.[1] ?? []),
  ).toEqual(acted);

  // The host's reload has left two players cut off at the end.
  await button(host, "End the fight now").click();
  await host.getByRole("radio", { name: "Practice" }).check();
  await button(host, "Hand back all").click();
  await saved(host);
  await reconnect(...FIGURES.filter((each) => each !== acted.at(-1)).map((each) => players.get(each)));
  for (const { player } of players.values()) {
    await player.getByRole("link", { name: "My sheet" }).click();
    await expect(player.getByText("10 in hand", { exact: true })).toBeVisible();
    expect((await logOf(player)).filter((line) => line.startsWith("Gained 10 experience"))).toHaveLength(1);
  }

  const { player } = players.get("Dion");
  for (const path of ["", "backup"])
    for (const [page, line] of [
      [host, /Your table.*3 at the table/],
      [player, /The ford.*Joined/],
    ] as const) {
      await page.goto(`./#/${path}`);
      await expect(page.getByRole("complementary", { name: "Live table" })).toContainText(line);
    }

  const stored = JSON.stringify(await readTables(host));
  expect(stored.match(/"answers":\[.+?\]/g).filter((answers) => answers.startsWith('"answers":[{'))).toEqual(
    Array(3).fill('"answers":[{"number":1},{"number":2}]'),
  );
  expect(sockets).toEqual([]);
  for (const { player } of players.values()) {
    const held = JSON.stringify([await readTables(player), await player.content()]);
    expect(held).toContain("The ford");
    expect(held).not.toContain("Quokka");
  }
});
