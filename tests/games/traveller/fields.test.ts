import { expect, test } from "vitest";
import { kind } from "../../../src/games/traveller/kind";
import { kind as secretKind } from "../../../src/games/traveller/secret/kind";
import { rollWith, scripted } from "../../../src/rules/procedure";
import { seededDie } from "../../../src/rules/seeded";
import { takeWound } from "../../../src/rules/traveller/character/damage";
import { addGear, transact } from "../../../src/rules/traveller/character/possessions";
import { learn } from "../../../src/rules/traveller/character/skills";
import { generate } from "../../../src/rules/traveller/rebels/generate";
import { addDevice } from "../../../src/rules/traveller/uses/devices";
import { markExchanged } from "../../../src/store";
import { applyImport } from "../../../src/transfer/apply";
import { planImport } from "../../../src/transfer/plan";
import { readPortable } from "../../../src/transfer/portable";
import { openTab } from "../../store/support";
import { unwordedFields } from "../../support/fields";

const { service } = rollWith(generate({ name: "Tev", age: 18, years: 2, spare: true }), seededDie(3));
const example = kind.example();
const rich = addDevice({
  ...example,
  gear: [...example.gear, { name: "Grenade", kg: 1, count: 3, price: 20 }],
  unplaced: [3, 4],
  service: {
    ...service,
    death: { on: "Rest", wounds: example.wounds },
    pending: [{ ask: "join", skill: "Blade" }],
  },
  step: "done",
  world: "A788999",
  examinationSettled: true,
  standing: "ward",
  trainingBegan: 5,
  talentOrder: ["awareness"],
  running: [
    {
      id: 1,
      power: "enhance-strength",
      name: "Enhance Strength +2",
      holds: 2,
      device: 1,
      devicePays: true,
      boost: 2,
      until: 9,
    },
  ],
  drug: { kind: "booster", points: 3, used: 1, until: 9 },
  wakesAt: 12,
  house: { blastOn: 8, "lift.4": 20, "telepathy.very-long": 5 },
});
const secret = { ...secretKind.from(rich, "id"), extraWounds: { strength: 2 } };

test("all that a character or a secret psion stores has words, but for ids", () => {
  expect(unwordedFields(kind, rich)).toEqual(["running.*.id"]);
  expect(unwordedFields(secretKind, secret)).toEqual(["link", "seen.running.*.id", "psionics.running.*.id"]);
  const said = secretKind.fieldsOf(secret).map(({ label, text }) => `${label}: ${text}`);
  expect(said).toEqual(
    expect.arrayContaining([
      "House rule: Telepathy at 500 m: 5",
      "Her own sheet · Gear: Grenade: ×3, 1 kg, Cr20",
    ]),
  );
  expect(said.join("\n")).not.toMatch(/[a-z][A-Z]|undefined|null|unknown/);
});

/** The referee's copy comes back to the player, after each has made these changes. */
async function exchange(hers, his) {
  const [player, referee] = [openTab(kind, "player"), openTab(kind, "referee")];
  const id = await player.create("tally", example, "Made");
  async function send(from, to) {
    const source = await from.collectionOf(id);
    const plan = await planImport(to, { records: [await readPortable(source, id, false)] });
    await markExchanged(source, id);
    await applyImport(to, plan, ({ status }) => (status === "merge" ? [] : "theirs"));
    return plan.items[0].merge;
  }
  await send(player, referee);
  for (const [phone, acts] of [
    [player, hers],
    [referee, his],
  ])
    for (const act of acts) await phone.change(id, "Changed", (value) => ({ value: act(value).after }));
  return { ...(await send(referee, player)), value: (await player.read(id)).value };
}

test("a player's wound and gear and the referee's credits and skill are all kept", async () => {
  const { clashes, taken, value } = await exchange(
    [(psion) => scripted(takeWound(psion, { dice: 0, adds: 4 }), [3]), (psion) => addGear(psion, "Rope", 2)],
    [(psion) => transact(psion, 600), (psion) => learn(psion, { name: "Pilot" })],
  );
  expect(clashes).toEqual([]);
  expect(taken).toEqual([
    { field: "Credits", mine: "Cr12,400", theirs: "Cr13,000" },
    { field: "Skill: Pilot", mine: "none", theirs: "Level 1" },
  ]);
  expect(value).toMatchObject({
    wounds: { dexterity: 4 },
    gear: [...example.gear, { name: "Rope", kg: 2 }],
    credits: 13_000,
    skills: [...example.skills, { name: "Pilot", level: 1 }],
  });
});

test("credits changed on both sides are asked about", async () => {
  const { clashes } = await exchange([(psion) => transact(psion, -400)], [(psion) => transact(psion, 600)]);
  expect(clashes).toEqual([
    {
      field: "Credits",
      was: "Cr12,400",
      answers: [
        { answer: "mine", text: "Cr12,000" },
        { answer: "theirs", text: "Cr13,000" },
        { answer: "sum", text: "Cr12,600" },
      ],
    },
  ]);
});
