import { expect, test } from "vitest";
import { OWNER, READER, WATCHER } from "../../../src/rules/seat";
import { newPsion } from "../../../src/rules/traveller/schema";
import { linkTo, newSecret } from "../../../src/rules/traveller/secret";
import { CHARACTER, psionView, secretView } from "../../../src/rules/traveller/view";

const plain = {
  ...newPsion(),
  name: "Mara",
  credits: 900,
  notes: "Owes the baron",
  gear: [{ name: "Rope", kg: 2 }],
  wounds: { strength: 2, dexterity: 0, endurance: 0 },
};
const gifted = { ...plain, rating: 9, talents: { telepathy: 4 } };
const secret = { ...linkTo(newSecret(), "id", gifted).after, seen: plain, notes: "A spy" };
const her = { role: "player", plays: [CHARACTER] };
const stranger = { role: "player", plays: ["another"] };

test.each([WATCHER, stranger])("a player who does not play her sees what an onlooker can", (seat) => {
  const seen = { name: "Mara", gear: ["Rope"], condition: "wounded" };
  expect(psionView(gifted, seat)).toEqual(seen);
  expect(secretView(secret, seat)).toEqual(seen);
});

test("a reader gets her numbers, and only she and the owner get the record", () => {
  const { sheet, record } = psionView(gifted, READER);
  expect(sheet).toMatchObject({ upp: "777777", physical: [5, 7, 7], credits: 900, notes: "Owes the baron" });
  expect(sheet.psionics).toEqual({
    rating: 9,
    pointsFree: 9,
    pointsInAll: 9,
    talents: [{ talent: "telepathy", level: 4 }],
  });
  expect(record).toBeUndefined();
  expect(psionView(gifted, her).record).toBe(gifted);
  expect(psionView(gifted, OWNER).record).toBe(gifted);
});

test("a secret psion's psionics reach no player, and the referee's notes reach the owner alone", () => {
  expect(secretView(secret, her)).toEqual(psionView(plain, READER));
  expect(secretView(secret, READER)).toEqual(psionView(gifted, READER));
  expect(secretView(secret, OWNER).record).toBe(secret);
});
