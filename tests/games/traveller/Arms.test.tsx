import { fireEvent, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import "../../../src/games/traveller/arms/Arms";
import { perform } from "../../../src/rules/action";
import { drive } from "../../../src/rules/procedure";
import { OWNER } from "../../../src/rules/seat";
import { travellerMember } from "../../../src/rules/traveller/campaign";
import { azhantiRound } from "../../../src/rules/traveller/character/azhanti";
import { setBeltMode } from "../../../src/rules/traveller/character/zentag";
import { armsActions, plannerOf } from "../../../src/rules/traveller/combat/actions";
import { holding, inHandOf, skillWith } from "../../../src/rules/traveller/combat/arms";
import { armorNamed, weaponNamed } from "../../../src/rules/traveller/combat/recognise";
import { newPsion } from "../../../src/rules/traveller/schema";
import { linkTo, newSecret } from "../../../src/rules/traveller/secret";
import { actOnWhole } from "../../../src/rules/traveller/secretAct";
import { notice } from "../../../src/ui/notice";
import {
  answerDice,
  openRecord,
  openSheet,
  readRecord,
  settle,
  storeRecord,
  throwRealDice,
} from "../../support/harness";
import { tap } from "../../support/when-shown";

const RIFLE = { name: "Automatic Rifle", kg: 0 };
const MARA = { ...newPsion(), name: "Mara", gear: [RIFLE], skills: [{ name: "Gun Cbt", level: 1 }] };
const openArms = async () => fireEvent.click(await screen.findByRole("radio", { name: "Arms" }));
const attack = (psion, aim, overruled = false, face = 1) =>
  drive(
    armsActions.attack.run(psion, {
      weapon: inHandOf(psion).name,
      aim: { armor: "mesh", range: "medium", situation: {}, ...aim },
      overruled,
    }),
    ({ dice }) => dice * face,
  );

test.each([
  ["Automatic Rifle", { id: "auto-rifle" }],
  ["SMGs", { id: "smg" }],
  ["Submachinegun", { id: "smg" }],
  ["Sub-machine gun", { id: "smg" }],
  ["Cutlass (alloy)", { id: "cutlass", alloy: true }],
  ["Cutlasses", { id: "cutlass" }],
  ["laser-carbine", { id: "laser-carbine" }],
  ["9mm Revolver (TL 5)", { id: "revolver" }],
  ["Cloth armor", { id: "cloth" }],
  ["Armour, mesh", { id: "mesh" }],
  ["Vacc suits", { id: "vacc-suit" }],
])("%s is recognised", (name, read) => expect(weaponNamed(name) ?? armorNamed(name)).toEqual(read));

test.each([
  "Rifle magazine",
  "Sword belt",
  "Cloth bag",
  "Rifle (broken)",
  "Gauss rifle",
  "Pistol",
  "Combat",
  "Cloths",
  "Alloy",
  "Hands",
  "",
])("“%s” is plain gear", (name) => expect(weaponNamed(name) ?? armorNamed(name)).toBeUndefined());

test.each([
  ["Automatic Pistol", "auto-pistol", 2],
  ["Gun Cbt", "revolver", 2],
  ["Blade Cbt", "cutlass", 2],
  ["Gun Combat (Rifle)", "rifle", 2],
  ["Gun Combat (Rifle)", "carbine", null],
  ["Blade", "cutlass", null],
  ["Gunnery", "rifle", null],
])("%s-2 with a %s is level %s", (name, row, level) =>
  expect(skillWith({ ...MARA, skills: [{ name, level: 2 }] }, row, false).level).toBe(level),
);

test("a burst is thrown on real dice, spends four shots, and is reloaded", async () => {
  await openSheet("psion", MARA);
  await openArms();
  throwRealDice();
  await tap("Mesh at medium range: 3+");
  fireEvent.click(screen.getByRole("checkbox", { name: "The target evades" }));
  expect(screen.getByText(/^5\+ · 83/)).toBeTruthy();
  await tap("Fire");
  await answerDice(5, 11, 4);
  await screen.findByRole("heading", { name: /16 shots left/ });
  expect(notice.value).toMatchObject({ verdict: "Hit: 11 wounds", text: "5, 4 against 5+ · 16 shots left" });
  await tap("Reload");
  await screen.findByRole("heading", { name: /20 shots left/ });
});

test("a weapon is added from the list, and made into another", async () => {
  await openSheet("psion", MARA, { editing: true });
  await openArms();
  await tap("Weigh Automatic Rifle at 5.5 kg");
  await tap("Add to gear");
  await tap("Change Club");
  fireEvent.input(screen.getByLabelText("Wound dice"), { target: { value: "5" } });
  await screen.findByText("Club, changed");
  expect(screen.queryByRole("button", { name: /^Weigh/ })).toBeNull();
});

test("an impossible attack says why, and can be overruled", () => {
  const low = { ...MARA, gear: [{ ...RIFLE, fired: 18 }] };
  expect(() => attack(low, {})).toThrow("A burst needs 4 shots");
  expect(attack(low, {}, true).after.gear[0].fired).toBe(20);
  expect(attack(low, { situation: { single: true } }).after.gear[0].fired).toBe(19);
  expect(attack(low, { situation: { neighbor: true } }).after).toEqual(low);
});

test("a laser pike's blow spends a shot only if it hits", () => {
  const armed = { ...MARA, gear: [{ name: "Laser pike", kg: 8 }] };
  const blow = { range: "short", situation: { strike: true } };
  expect([1, 6].map((face) => attack(armed, blow, false, face).after.gear[0].fired)).toEqual([undefined, 1]);
});

test("house rules and made-up numbers reach the throw", () => {
  const gear = [{ name: "Gauss", kg: 3, weapon: { id: "rifle", changes: { mesh: 4 } } }];
  const plan = plannerOf({ ...MARA, gear, combatHouse: { cover: -2 } }, { situation: { cover: "cover" } });
  expect(plan({ armor: "mesh", range: "medium" }).needed).toBe(5);
});

test("the second of two guns of one name can be taken in hand", () => {
  const two = holding({ ...MARA, gear: [{ ...RIFLE, fired: 4 }, RIFLE] }, "Automatic Rifle (2)");
  expect(() => perform(armsActions, two, OWNER, { name: "reload", args: {}, dice: [] })).toThrow("is full");
});

test("a gift keeps its numbers and its shots, beside a plain one of its name", () => {
  const data = { ...RIFLE, weapon: { id: "auto-rifle", changes: { dice: 5 } }, fired: 4 };
  const deed = { type: "gain", gift: true, item: { name: data.name, count: 1, data } };
  expect(drive(travellerMember.receive(MARA, deed), () => 1).after.gear).toEqual([RIFLE, data]);
});

test("a secret psion's attack reaches her own sheet as shots counted by hand", async () => {
  const id = await storeRecord("psion", MARA);
  const secret = linkTo(newSecret(), id, { ...MARA, rating: 9 }).after;
  const { plain } = actOnWhole(secret, MARA, (whole) => attack(whole, {}));
  expect([plain.label, plain.made.log]).toEqual(["Count shots", ["Automatic Rifle: 4 shots spent."]]);
  await openRecord(await storeRecord("secret-psion", secret));
  await openArms();
  await tap("Mesh at medium range: 3+");
  await tap("Fire");
  await screen.findByRole("heading", { name: /16 shots left/ });
  await settle();
  expect(JSON.stringify(await readRecord(id))).toContain('"fired":4');
});

test("in Azhanti High Lightning a belt holds 10, sheds 1, and implodes for two hits", () => {
  const full = azhantiRound({ ...MARA, belt: { mode: "shield", charge: 0, quiet: false } }, 10).after;
  expect(azhantiRound(azhantiRound(full, 0).after, 0).after.belt.factors).toBe(9);
  expect(azhantiRound(full, 3)).toMatchObject({
    after: { belt: null },
    detail: "Look up hits at factors 3 and 2",
  });
});

test("a made-up auto rifle keeps its own DMs for one shot", () => {
  const gauss = { name: "Gauss rifle", kg: 4, weapon: { id: "auto-rifle", changes: { mesh: 4 } } };
  const plan = plannerOf({ ...MARA, gear: [gauss] }, { situation: { single: true } });
  expect(plan({ armor: "mesh", range: "medium" }).needed).toBe(3);
  expect(plan({ armor: "cloth", range: "medium" }).needed).toBe(10);
});

test("under Azhanti, the line of her state and the belt's switch count factors", async () => {
  const psion = { ...MARA, azhanti: true, belt: { mode: "shield", charge: 0, quiet: false, factors: 7 } };
  expect(setBeltMode(psion, "off").detail).toBe("The belt holds 7 of 10");
  await openSheet("psion", psion);
  await screen.findByText(/Belt 7 of 10/);
});

test("a burst that is short of shots says how many are left", () => {
  const plan = plannerOf({ ...MARA, gear: [{ ...RIFLE, fired: 19 }] }, { situation: {} });
  expect(plan({ armor: "mesh", range: "medium" }).whyNot).toEqual(["A burst needs 4 shots, and 1 is left."]);
});
