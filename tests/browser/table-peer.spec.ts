import { headlessShellOptions } from "../../scripts/chromium.js";
import { addUnrevealed, headerSays, openInvite, textbox } from "./flows/table";
import { logOf } from "./support/faults";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button, saved, startRecord } from "./support/sheet";
import { readTables } from "./support/traces";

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
  for (const [side, troops] of ["3 neolithic spearmen", "3 hoplites"].entries()) {
    await host.getByLabel("Who joins").nth(side).fill(troops);
    await host.keyboard.press("Enter");
  }
  await addUnrevealed(host, "Quokka");
  await button(host, "Begin").click();
  await saved(host);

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
    await button(player, "Play").click();
    const row = rowOf(`Player ${number}`);
    await row.locator("summary").click();
    await row.getByLabel(`Plays Neolithic ${number}`).click();
    players.set(`Neolithic ${number}`, { player, name: `Player ${number}` });
  }
  await button(dialog, "Close").click();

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
  async function passFor(foes) {
    for (;;) {
      const [heading = ""] = await toAct.allTextContents();
      const foe = /(Quokka|[A-Z][a-z]+ \d) to act/.exec(heading)?.[0];
      if (!foe || !foes.test(foe)) return;
      await button(host, "Pass").click();
      await expect(host.getByRole("heading", { name: foe })).toHaveCount(0);
    }
  }
  /** The player whose go it is acts, in the midst of some trouble. */
  async function go(act, trouble = (_, tap) => tap()) {
    await passFor(/^Quokka/);
    const figure = (await toAct.textContent()).match(/Neolithic \d/)[0];
    const seat = players.get(figure);
    await headerSays(seat.player, "Your go");
    await trouble(seat, () => button(seat.player, act).click());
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
  // The request is applied, but its answer is lost, so that her phone sends it again after the reload.
  await go("Strike", async (seat, tap) => {
    await host.evaluate(() => (window.losing = true));
    await tap();
    await expect(toAct).not.toContainText("Neolithic");
    await seat.player.reload();
    await headerSays(seat.player, /Cut off.*1 request pending/);
    await host.reload();
    await reconnect(...players.values());
  });
  await passFor(/^(Quokka|Hoplite)/);
  await button(host, "Next turn").click();
  await expect(toAct).toBeVisible();
  await go("Pass", async (seat, tap) => {
    await saved(host);
    await host.reload();
    await headerSays(seat.player, "Cut off");
    await tap();
    await reconnect(...players.values());
  });
  await go("Pass");
  await go("Pass");

  await saved(host);
  const log = await logOf(host);
  expect(log.flatMap((line) => /^(Neolithic \d) (struck|is done)/.exec(line)?.[1] ?? [])).toEqual(acted);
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
