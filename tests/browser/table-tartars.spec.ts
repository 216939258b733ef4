import { rowsOf } from "./support/faults";
import { expect, test } from "./support/fixtures";
import { button, saved } from "./support/sheet";

const box = (page, name) => page.getByRole("textbox", { name, exact: true });

async function invite(page) {
  await page.goto("./#/new/tartars");
  await page.getByRole("button", { name: /^My side only/ }).click();
  await button(page, "Invite").click();
}

async function setUp(page) {
  await button(page, "Roll all").click();
  await button(page, "Finish set-up").click();
}

/** The Tartars move and roll, and the Martyr player, once she has heard, loses all five men. */
async function playOut(tartars, martyrs, carry) {
  await expect(martyrs.getByText("Waiting for the Tartars")).toBeVisible();
  await button(tartars, "End move").click();
  await tartars.getByRole("button", { name: /^(Roll the turn|Skip attacks)$/ }).click();
  await expect(tartars.getByText("Waiting for the Martyrs")).toBeVisible();
  await carry(tartars, martyrs);
  await button(martyrs, "Start my turn").click();
  const standing = martyrs.getByRole("button", { name: /^Martyr \d vitality/ });
  for (let left = await standing.count(); left; left--) {
    await standing.first().click();
    await button(martyrs, "Behead him").click();
    await expect(standing).toHaveCount(left - 1);
  }
  await carry(martyrs, tartars);
  for (const page of [tartars, martyrs])
    await expect(page.getByRole("heading", { name: "The Tartars win" })).toBeVisible();
}

test("two phones finish a game over the relay", async ({ page, browser }) => {
  const guest = await (await browser.newContext()).newPage();
  await invite(page);
  const invitation = await box(page, "Invitation").inputValue();
  await guest.goto(invitation);
  await button(guest, "Join").click();
  await button(guest, "Take your side").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("banner")).toContainText("Joined");
  await expect(page.getByRole("link", { name: /Your table/ })).toBeHidden();
  await setUp(page);
  await setUp(guest);
  await expect(button(guest, "My sheet")).toBeVisible();
  for (const name of ["More", "Invite"]) await button(guest, name).click();
  await expect(guest.getByRole("dialog")).toContainText("has its two phones already");
  await guest.keyboard.press("Escape");
  await playOut(page, guest, () => {});
  const late = await (await browser.newContext()).newPage();
  await late.goto(invitation);
  const [socket] = await Promise.all([late.waitForEvent("websocket"), button(late, "Join").click()]);
  await expect(late.getByText("Another phone has taken this seat.")).toBeVisible();
  await expect.poll(() => socket.isClosed()).toBe(true);
  await late.context().close();
  await button(page, "More").click();
  await button(page, "Invite").click();
  await page.getByRole("list", { name: "Seats" }).getByText("Seat 1").click();
  await expect(button(page, "Remove")).toBeVisible();
  await expect(button(page, "Reissue")).toBeHidden();
  await button(page, "Close").click();
  await button(page, "Play again").click();
  await expect(button(page, "Invite")).toBeVisible();
  await expect(page.getByRole("link", { name: /Your table/ })).toBeHidden();
  await page.close();
  await expect(guest.getByRole("banner")).toContainText("Waiting for opponent");
  await guest.goto("./#/");
  await expect
    .poll(async () => (await rowsOf(guest, "records")).map(({ kind }) => kind))
    .toEqual(["tartars-game"]);
  await expect(guest.getByRole("complementary", { name: "Live table" })).toBeEmpty();
  await guest.context().close();
});

test("codes carry a turn while the relay is out of reach, and it carries the next", async ({
  page,
  browser,
}) => {
  const guest = await (await browser.newContext()).newPage();
  let [reachable, socket] = [true, undefined];
  await guest.routeWebSocket(/relay/, (each) => {
    socket = each;
    if (reachable) each.connectToServer();
    else each.close();
  });
  await invite(page);
  await guest.goto(await box(page, "Invitation").inputValue());
  await button(guest, "Join").click();
  await button(guest, "Take your side").click();
  await setUp(page);
  await setUp(guest);
  reachable = false;
  await socket.close();
  await playOut(page, guest, async (from, to) => {
    if (reachable) return;
    await saved(from);
    await button(from, "My code").click();
    const code = await box(from, "My turn code").inputValue();
    await from.keyboard.press("Escape");
    await button(to, "Read code").click();
    await box(to, "Their turn code").fill(code);
    await expect(button(to, "Start my turn")).toBeVisible();
    reachable = true;
  });
  await guest.context().close();
});

test("two phones finish a game by codes, and refuse those that are of no use", async ({ page, browser }) => {
  const guest = await (await browser.newContext()).newPage();
  await invite(page);
  await page.getByLabel("Link by").selectOption("codes");
  const first = await box(page, "My turn code").inputValue();
  await guest.goto(first);
  await expect(page.getByRole("banner")).toContainText("By turn codes");
  await page.keyboard.press("Escape");
  await setUp(page);
  await setUp(guest);
  await playOut(page, guest, async (from, to) => {
    await saved(from);
    await button(from, "My code").click();
    const code = await box(from, "My turn code").inputValue();
    expect(code.length).toBeLessThan(1500);
    await from.keyboard.press("Escape");
    if (from === page) {
      await button(to, "My code").click();
      const unaware = await box(to, "My turn code").inputValue();
      await to.keyboard.press("Escape");
      await button(from, "Read code").click();
      await box(from, "Their turn code").fill(unaware);
      await expect(from.getByRole("dialog")).toContainText("before the other phone read your turn");
      await from.keyboard.press("Escape");
    }
    await button(to, "Read code").click();
    const refusals = [
      [code.slice(0, -9), "damaged"],
      [code.replace(/(Turn[os])\w{8}/, "$1abcdef01"), "another game"],
      [first, to === guest ? "nothing new" : "own code"],
    ];
    for (const [text, why] of refusals) {
      await box(to, "Their turn code").fill(text);
      await expect(to.getByRole("dialog")).toContainText(why);
    }
    await box(to, "Their turn code").fill(code);
  });
  await guest.context().close();
});
