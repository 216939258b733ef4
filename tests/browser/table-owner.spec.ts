import { expect, expectAccessible, test } from "./support/fixtures";
import { button } from "./support/sheet";

function watchWakeLock() {
  window.awake = 0;
  navigator.wakeLock.request = async () => {
    window.awake++;
    return { release: () => window.awake-- };
  };
}

async function openInvite(page) {
  await page.getByRole("banner").getByRole("button", { name: "More" }).click();
  await button(page, "Invite").click();
}

test("the owner seats a player, gives her a figure, moves the table to another tab and closes it", async ({
  page,
  context,
  browser,
  problems,
}) => {
  test.slow();
  await page.addInitScript(watchWakeLock);
  await page.goto("./#/example/fight");
  await openInvite(page);
  const invitation = page.getByRole("textbox", { name: "Invitation" });
  const link = await invitation.inputValue();
  await expect(page.getByRole("dialog")).toContainText("--host 0.0.0.0");
  expect(await page.evaluate("awake")).toBe(0);

  const phone = await browser.newContext();
  await problems.watch(phone);
  const guest = await phone.newPage();
  await guest.goto(link);
  await button(guest, "Join").click();
  await guest.getByRole("textbox", { name: "Your name" }).fill("Ann");
  await button(guest, "Play").click();
  const ann = page.getByRole("listitem").filter({ hasText: "Ann" });
  await expect(ann).toContainText("Joined");
  await expect(invitation).not.toHaveValue(link);
  await ann.locator("summary").click();
  await ann.getByRole("checkbox", { name: "Plays Peltast" }).click();
  await expectAccessible(page);
  await button(page, "Close").click();
  await expect(page.getByRole("banner")).toContainText("1 at the table");
  expect(await page.evaluate("awake")).toBe(1);

  await button(guest, "Strike").click();
  await expect(page.locator(".strip")).not.toContainText("Rolls and results show here");
  await button(page, "Undo").click();
  await guest.goto(link.replace(/#.*/, "#/backup"));
  await expect(guest.getByRole("link", { name: /Your go/ })).toBeVisible();

  const second = await context.newPage();
  await second.goto(page.url());
  await button(second, "Run it here").click();
  await expect(second.getByRole("banner")).toContainText("1 at the table");
  await expect(page.getByText("The table runs in another tab.")).toBeVisible();
  await expect.poll(() => page.evaluate("awake")).toBe(0);

  await guest.goto(link.replace(/#.*/, "#/"));
  await openInvite(second);
  await button(second, "Close the table").click();
  await button(second, "Yes, close the table").click();
  await expect(guest.getByRole("link", { name: /Removed from the table/ })).toBeVisible();
  await expect(page.getByText("The table runs in another tab.")).toBeHidden();
  await phone.close();
});
