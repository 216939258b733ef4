import { expect, test } from "vitest";
import { figuresFor } from "../../../src/games/melee/pages/figures";
import { STANDARD_RULES } from "../../../src/rules/melee/editions";

test("the rules page reads the right numbers off the arithmetic", () => {
  const figures = figuresFor(STANDARD_RULES);
  const amounts = (rows) => rows.map(([, amount]) => amount).join(" ");
  expect(amounts(figures.sheet)).toBe("+1 +1 +1 −2 −3");
  expect(amounts(figures.attack)).toBe("+2 +4 +2 +4 −2 −1 −1 −1 −1 +1 −4");
  expect(figures.sheet.at(-1)[0]).toBe("ST down to 3 or less");
  expect(figures.attack[8][0]).toContain("each 2 megahexes");
  expect(figures).toMatchObject({
    giant: { st: 30 },
    unconsciousAt: 1,
    fallDamage: "1d−3",
    kneelingCover: "−2",
  });
  expect(figuresFor({ ...STANDARD_RULES, edition: "legacy" }).unconsciousAt).toBe(0);
});
