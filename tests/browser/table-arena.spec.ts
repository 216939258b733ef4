import { scenarioFight } from "../../src/rules/melee/arena/scenarios";
import { acceptInvitation, giveFigure, headerSays, openInvite } from "./flows/table";
import { openFight, tapHex } from "./support/arena";
import { rowsOf } from "./support/faults";
import { expect, expectAccessible, test } from "./support/fixtures";
import { button } from "./support/sheet";

test("a player's move and strike on her map reach the referee", async ({ page: host, browser, problems }) => {
  test.slow();
  const duel = scenarioFight("duel");
  const [greek, assyrian] = duel.fighters;
  await openFight(host, {
    ...duel,
    turn: 1,
    initiative: { ranking: [1, 2], places: [0, 1], moved: [1] },
    fighters: [
      greek,
      { ...assyrian, spot: { at: [0, 0], facing: 3 }, figure: { ...assyrian.figure, dx: 20 } },
    ],
  });
  const phone = await browser.newContext({ viewport: { width: 360, height: 640 } });
  await problems.watch(phone);
  const ann = await phone.newPage();
  const invite = await openInvite(host);
  await acceptInvitation(host, ann, "Ann");
  await button(ann, "Play").click();
  await giveFigure(host, "Ann", assyrian.figure.name);
  await button(invite, "Close").click();

  await headerSays(ann, "Your go");
  await expectAccessible(ann);
  await tapHex(ann, [0, 2]);
  await expect(host.getByText("moved 2 hexes").first()).toBeVisible();
  await button(ann, "Done moving").click();
  await button(ann, "Strike").click();
  await expect
    .poll(async () => (await rowsOf(host, "records")).find(({ kind }) => kind === "fight").value.fighters[1])
    .toMatchObject({ spot: { at: [0, 2] }, target: greek.id });

  await button(ann, "Roster").click();
  const figures = ann.getByRole("dialog").getByRole("listitem");
  await expect(figures.first()).not.toContainText("ST ");
  await expect(figures.last()).toContainText(/ST \d+ of \d+/);
  await button(ann, "Leave the table").click();
  await expect(ann.getByRole("dialog", { name: "Leave the table?" })).toBeVisible();
});
