import { fireEvent, screen, waitFor, within } from "@testing-library/preact";
import { expect, test } from "vitest";
import { newCampaign } from "../../../../src/rules/campaign/schema";
import { newFirefight } from "../../../../src/rules/traveller/firefight/schema";
import { newPsion } from "../../../../src/rules/traveller/schema";
import { openSheet, readRecord, settle, storeRecord } from "../../../support/harness";
import { tap } from "../../../support/when-shown";

const side = async (name) => within(await screen.findByRole("region", { name }));
const choose = (label, value, where = screen) =>
  fireEvent.change(where.getByLabelText(label), { target: { value } });
const open = () => openSheet("firefight", newFirefight(), { editing: true });
const keep = (name, options) => storeRecord("psion", { ...newPsion(), name }, options);
async function type(name, value) {
  const card = await side(name);
  fireEvent.input(await card.findByLabelText("Who joins"), { target: { value } });
  await tap("Add", card);
  return card;
}

test("squads are typed, rearmed and begun, and a mistyped one stays in the box", async () => {
  const sheet = await open();
  const foe = await type("The foe", "3 Zentag pirats");
  expect(foe.getByRole("alert").textContent).toContain("“pirats”");
  expect(foe.getByLabelText("Who joins").value).toBe("3 Zentag pirats");
  choose("Experience", "elite", foe);
  await type("The foe", "3 Zentag pirates");
  await type("The party", "2 green marines");
  await settle();
  expect((await readRecord(sheet.id)).value).toEqual(sheet.value);
  expect(sheet.value.fighters.map((each) => each.sheet.terms)).toEqual([4, 4, 4, 1, 1]);
  await tap(/^Marine 2/);
  choose("Weapon", "Laser rifle");
  choose("Armour", "No armour");
  expect(screen.getByRole("dialog").textContent).toMatch(/Laser rifle, untrained(?! · Cloth)/);
  await tap("Remove from the fight");
  expect(sheet.value.fighters).toHaveLength(4);
  choose("Surprise", "2");
  choose("Opening range", "long");
  await tap("Begin");
  await waitFor(() => expect(sheet.value).toMatchObject({ round: 1, surprise: { side: 2 } }));
  expect(sheet.value.fighters.map(({ band }) => band)).toEqual([6, 6, 6, 0]);
});

test("a campaign's party joins as players, and its others do not", async () => {
  const roles = { Ada: "party", Bo: "party", Cy: "other" };
  const members = [];
  for (const [name, role] of Object.entries(roles))
    members.push({ id: await keep(name), kind: "psion", role, joined: members.length });
  await storeRecord("campaign", { ...newCampaign(), name: "Marches", game: "traveller", members });
  const sheet = await open();
  await tap("From a campaign", await side("The party"));
  await tap(/^Marches/);
  await tap(/^Cy/);
  await waitFor(() => expect(sheet.value.fighters).toHaveLength(1));
  await tap("Add the party");
  await waitFor(() =>
    expect(sheet.value.fighters.map((each) => `${each.sheet.name} ${each.player}`)).toEqual([
      "Cy false",
      "Ada true",
      "Bo true",
    ]),
  );
});

test("a character from the library can be picked only once", async () => {
  const id = await keep("Ada");
  const sheet = await open();
  await tap("From the library", await side("The party"));
  await tap(/^Ada/);
  await waitFor(() => expect(sheet.value.fighters).toMatchObject([{ player: true, source: { id } }]));
  expect((await screen.findByRole("button", { name: "Ada Picked" })).disabled).toBe(true);
});
