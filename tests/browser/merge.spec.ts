import { expect, expectAccessible, test } from "./support/fixtures";
import { button, nameBox, saved, startRecord } from "./support/sheet";

const box = (page, name) => page.getByRole("textbox", { name, exact: true });

async function send(from, to) {
  await saved(from);
  await button(from, "More").click();
  await button(from.getByRole("dialog"), "Send").click();
  await from.getByRole("radio", { name: "Link" }).check();
  const link = await from.getByLabel("Link to send").inputValue();
  await button(from, "Close").click();
  await to.goto("./#/receive");
  await to.getByLabel("Code or link").fill(link);
  await button(to, "Read the code").click();
}

async function accept(page) {
  await button(page, "Import").click();
  await page.getByRole("link", { name: "Open the record" }).click();
}

test("two phones' changes are merged, only the clash is asked about, and the import can be undone", async ({
  page: player,
  profile,
}) => {
  const referee = await profile.launch();
  await player.setViewportSize({ width: 360, height: 640 });
  await startRecord(player, "melee", "Kleon");
  await send(player, referee);
  await accept(referee);

  await nameBox(player).fill("Kleon the Lame");
  await box(player, "DX").fill("13");
  await saved(player);
  await button(referee, "Edit").click();
  await box(referee, "ST").fill("14");
  await box(referee, "DX").fill("10");
  await send(referee, player);
  await expect(player.getByRole("row", { name: /^ST/ })).toContainText("14");
  await expect(player.getByText(/changed on both phones/)).toHaveText("DX: changed on both phones, from 12");
  await button(player, "Import").click();
  await expect(player.getByRole("alert")).toContainText("First choose what to keep of Kleon: DX.");
  await player.getByRole("radio", { name: "Both changes: 11" }).check();
  await expectAccessible(player);
  await accept(player);
  await expect(nameBox(player)).toHaveValue("Kleon the Lame");
  // His armour and shield cost 5 DX.
  await expect(player.getByRole("banner")).toContainText("ST 14 of 14 · adjDX 6");

  await button(player, "Undo the import").click();
  await expect(player.getByRole("banner")).toContainText("ST 12 of 12 · adjDX 8");
});
