import { expect, test } from "vitest";
import { drive } from "../../../src/rules/procedure";
import { passTime } from "../../../src/rules/traveller/path/clock";
import { newPsion } from "../../../src/rules/traveller/schema";
import {
  catchUp,
  hoursBehind,
  linkTo,
  merge,
  newSecret,
  split,
  withDifference,
} from "../../../src/rules/traveller/secret";
import { takeDrug } from "../../../src/rules/traveller/uses/drugs";

const plain = { ...newPsion(), name: "Mara", credits: 50_000 };
const gifted = { ...plain, rating: 9, talents: { telepathy: 2 } };
const secret = linkTo(newSecret(), "id", gifted).after;
const run = (procedure) => drive(procedure, () => 8);

test("the first link copies psionics and says so, and a later one keeps them", () => {
  expect(linkTo(newSecret(), "id", gifted).log[1]).toContain("remain on her own sheet");
  expect(linkTo(newSecret(), "id", plain).log).toEqual(["Linked to Mara."]);
  expect(merge(linkTo(secret, "other", plain).after)).toEqual(gifted);
});

test("of a drug, only the price reaches the plain side", () => {
  const { after } = run(takeDrug(merge(secret, plain), "booster", true));
  const parts = split(secret, plain, after);
  expect(after.credits).toBeLessThan(plain.credits);
  expect(parts.seen).toEqual({ ...plain, credits: after.credits });
  expect(merge(parts)).toEqual(after);
});

test("a difference keeps what the player did meanwhile", () => {
  const [rope, lamp, gun] = ["Rope", "Lamp", "Gun"].map((name) => ({ name, kg: 1 }));
  const hurt = (strength) => ({ strength, dexterity: 0, endurance: 0 });
  const before = { ...plain, wounds: hurt(3), gear: [rope] };
  const after = { ...before, wounds: hurt(1), gear: [lamp], credits: 49_000, hours: 2, rating: 9 };
  const latest = { ...before, wounds: hurt(5), gear: [rope, gun], credits: 1500, hours: 24, notes: "Mine" };
  expect(withDifference(latest, before, after)).toEqual({
    ...latest,
    wounds: hurt(3),
    gear: [gun, lamp],
    credits: 500,
    hours: 26,
  });
  expect(() => withDifference({ ...latest, credits: 9 }, before, after)).toThrow("no longer has the credits");
});

test("catching up comes to the same as letting the time pass here, and must come first", () => {
  const drugged = split(secret, plain, run(takeDrug(gifted, "booster")).after);
  const later = run(passTime(plain, 2, "month")).after;
  const { after, log } = run(catchUp(drugged, later));
  expect(merge(after)).toEqual(run(passTime(merge(drugged), 2, "month")).after);
  expect(after.psionics).toMatchObject({ drug: null, talents: { telepathy: 4 } });
  expect(log[0]).toContain("Caught up 2 months");
  expect(hoursBehind(after, later)).toBe(0);
  expect(() => split(drugged, later, { ...merge(drugged, later), hours: 1441 })).toThrow("Catch up");
});
