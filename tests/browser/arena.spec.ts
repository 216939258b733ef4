import { step as towards } from "../../src/rules/melee/arena/hexes";
import { scenarioFight } from "../../src/rules/melee/arena/scenarios";
import { fighterAt } from "../../src/rules/melee/fight/fighters";
import { nameOf } from "../../src/rules/melee/fight/joining";
import { HEX } from "../../src/ui/board/hexes";
import { actOn } from "../support/arena";
import { openFight, tapHex } from "./support/arena";
import { logOf, rowsOf } from "./support/faults";
import { expect, expectAccessible, test } from "./support/fixtures";
import { planHedge } from "./support/hedge";
import { button, saved } from "./support/sheet";

/** Runs in the page. The app's dice show the faces in `window.faces`. */
function loadDice() {
  const random = crypto.getRandomValues.bind(crypto);
  window.faces = [];
  crypto.getRandomValues = (array) =>
    array instanceof Uint8Array && array.length === 1 ? array.fill(window.faces.shift() - 1) : random(array);
}

const stateOf = ({ turn, initiative, fighters }) =>
  JSON.parse(
    JSON.stringify({ turn, initiative, fighters: fighters.map(({ spot, figure }) => ({ spot, figure })) }),
  );

test("The hedge is played against the app to the end", async ({ page }) => {
  test.setTimeout(180_000);
  const { steps, thirdRank, chokeUp, choked, brokenTip, broken, undone } = planHedge();
  const map = page.getByRole("application", { name: "Map" });
  const row = page.getByRole("region", { name: "Next act" });
  const spoken = page.locator(".arena-map > [aria-live]");
  const stored = async () => (await rowsOf(page, "records")).map(({ value }) => stateOf(value))[0];
  const reaches = (fight) =>
    expect.poll(stored, { intervals: [50], timeout: 30_000 }).toEqual(stateOf(fight));

  async function expectTile(fighter, text) {
    await button(page, "Roster").click();
    await expect(page.getByRole("button", { name: new RegExp(`^${nameOf(fighter)}\\b`) })).toContainText(
      text,
    );
    await button(page, "Close").click();
  }

  const taps = {
    startScenario: () => page.getByRole("button", { name: /^The hedge/ }).click(),
    takePlace: () => button(page, "Move second").click(),
    async moveBody({ to }, { spot }) {
      await expect(row).toContainText("Phalanx");
      await expectAccessible(page);
      // This move is made by keyboard.
      await map.focus();
      const across = to[0] - spot.at[0];
      for (let left = Math.abs(across); left; left--)
        await map.press(across < 0 ? "ArrowLeft" : "ArrowRight");
      const rows = to[1] - Number((await spoken.textContent()).match(/Hex -?\d+ (-?\d+)/)[1]);
      for (let left = Math.abs(rows); left; left--) await map.press(rows < 0 ? "ArrowUp" : "ArrowDown");
      await expect(spoken).toContainText(new RegExp(`Hex ${to.join(" ")}, (Can attack|Move only)`));
      await map.press("Enter");
    },
    async face({ facing }, fighter) {
      await button(page, "Show the whole map").click();
      await tapHex(page, fighter.spot.at);
      await expect(spoken).toContainText(`${nameOf(fighter)}, Greeks, selected`);
      if (!(await page.locator(".arena-handles > g").count())) await tapHex(page, fighter.spot.at);
      await expect(row).toContainText("An arrow turns him");
      await tapHex(page, towards(fighter.spot.at, facing));
    },
    endMove: () => button(page, "Done moving").click(),
    attack: () => button(page, "Strike").click(),
    wait: () => button(page, "Pass").click(),
    async deed({ deed }, _, label) {
      await (deed.to ? tapHex(page, deed.to) : button(page, label).click());
    },
    openTurn: () => button(page, "Next turn").click(),
  };

  async function play({ name, args, label, faces, before, after }) {
    await page.evaluate((faces) => window.faces.push(...faces), faces);
    await taps[name](args, args.id && fighterAt(before, args.id), label);
    await reaches(after);
  }

  await page.addInitScript(loadDice);
  await page.goto("./#/new/fight");
  for (const step of steps) {
    if (step === thirdRank) {
      const [striker, foe] = [step.args.id, step.args.target].map((id) => nameOf(fighterAt(step.before, id)));
      await expect(row).toContainText(`${striker} (rank 3) → ${foe}`);
      const needed = (await row.textContent()).match(/(\d+) or less/)[1];
      await expect(page.locator(".arena-labels")).toContainText(needed);
    }
    await play(step);
    if (step === chokeUp) {
      expect(await logOf(page)).toContainEqual(expect.stringContaining(`${nameOf(choked)} chokes up`));
      await expectTile(choked, /choke/);
    }
    if (step === brokenTip) {
      expect(await logOf(page)).toContainEqual(expect.stringMatching(/the stone \w+ breaks/));
      await expectTile(broken, /unarmed|dead|unconscious/);
    }
    if (step === undone) {
      await button(page, "Undo").click();
      await reaches(step.before);
      await saved(page);
      await page.reload();
      await expect(row).toContainText(nameOf(fighterAt(step.before, step.args.id)));
      await play(step);
    }
  }
  await button(page, "End fight").click();
  await expect(page.getByRole("heading", { name: "One side is left: Greeks." })).toBeVisible();
});

test("hexes that are to be tapped are large on a phone, however far apart the sides stand", async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  const hexSize = () => page.locator(".board-pieces").evaluate((svg, hex) => svg.getScreenCTM().a * hex, HEX);
  const rolled = actOn(scenarioFight("elephant"), "openTurn", { ending: 0 }, [6, 1]).after;
  await openFight(page, rolled);
  await expect.poll(hexSize).toBeLessThan(30);
  await button(page, "Move first").click();
  await expect.poll(hexSize).toBeGreaterThan(35);
  await expect(page.locator(".arena-selected")).toBeInViewport({ ratio: 1 });
  const pointers = page.locator(".arena-pointers > svg");
  await expect(pointers.first()).toBeInViewport({ ratio: 1 });
  await button(page, "Show the whole map").click();
  await expect(pointers).toHaveCount(0);
  for (let taps = 0; taps < 5; taps++) await button(page, "Zoom in").click();
  await expect(page.locator(".arena-selected")).toBeInViewport({ ratio: 1 });

  await button(page, "Edit").click();
  await expect(page.getByText("Tap a figure, then a hex.")).toBeVisible();
  await expect.poll(hexSize).toBeLessThan(30);
  await tapHex(page, rolled.fighters[0].spot.at);
  await expect.poll(hexSize).toBeGreaterThan(35);
});
