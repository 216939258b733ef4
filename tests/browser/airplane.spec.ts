import { breakStoneSpear, makeHoplite } from "./flows/melee";
import { convertTartar, theConvert } from "./flows/tartars";
import { expectTrainedPsion, trainPsion } from "./flows/traveller";
import { expect, install, test } from "./support/fixtures";
import { button, saved } from "./support/sheet";

test("installed and offline, four records are made, outlive the browser, and still undo", async ({
  profile,
  server,
}) => {
  test.slow();
  let page = await profile.launch();
  await install(page);
  await server.stop();
  await page.reload();
  for (const [make, name] of [
    [makeHoplite, "Kleon"],
    [breakStoneSpear, "Urg"],
    [convertTartar, "Friday"],
    [trainPsion, "Nadi"],
  ]) {
    await make(page, name);
    await saved(page);
  }

  page = await profile.launch();
  const open = async (name) => {
    await page.goto("./#/");
    await expect(page.getByText("4 records")).toBeVisible();
    await page.getByRole("link", { name }).click();
  };
  const undoes = async (shown) => {
    await expect(shown).toBeVisible();
    await button(page, "Undo").click();
    await expect(shown).toBeHidden();
  };

  await open("Kleon");
  const nextStrike = page.getByRole("region", { name: "Next strike" });
  await undoes(nextStrike.getByText("6 or less"));
  await expect(nextStrike).toContainText("8 or less");
  await open("Urg");
  await undoes(page.getByText("Broken", { exact: true }).first());
  await open("Friday");
  await undoes(theConvert(page));
  await open("Nadi");
  await expectTrainedPsion(page);
  await undoes(button(page, "Life detection at 50 m: costs 3"));
});
