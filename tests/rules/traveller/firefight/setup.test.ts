import { expect, test } from "vitest";
import { kind } from "../../../../src/games/traveller/firefight/kind";
import { scripted } from "../../../../src/rules/procedure";
import { OWNER, READER, WATCHER } from "../../../../src/rules/seat";
import { withNewSide } from "../../../../src/rules/sides";
import { setRevealed } from "../../../../src/rules/sight";
import { exampleFirefight } from "../../../../src/rules/traveller/firefight/example";
import { amend } from "../../../../src/rules/traveller/firefight/fighters";
import { disband, join } from "../../../../src/rules/traveller/firefight/joining";
import { begin } from "../../../../src/rules/traveller/firefight/opening";
import { firefightSchema, newFirefight } from "../../../../src/rules/traveller/firefight/schema";
import { newPsion } from "../../../../src/rules/traveller/schema";

const person = (name, more = {}) => ({ ...newPsion(), name, ...more });
const example = exampleFirefight();
const idOf = (name) => example.fighters.find(({ sheet }) => sheet.name === name).id;

test("a stored character joins once, as a player, and the first brings her house rules", () => {
  const ada = { id: "a", value: person("Ada", { combatHouse: { cover: -2 } }) };
  const { after } = join(newFirefight(), 1, [
    ada,
    { id: "b", value: person("Ada", { combatHouse: { dim: -1 } }) },
  ]);
  expect(after.house).toEqual({ cover: -2 });
  expect(after.fighters.map(({ sheet, player }) => [sheet.name, player])).toEqual([
    ["Ada", true],
    ["Ada 2", true],
  ]);
  expect(() => join(after, 2, [ada])).toThrow("Ada is already in this fight");
  const wounds = { strength: 7, dexterity: 7, endurance: 7 };
  expect(() => join(after, 2, [{ id: "c", value: person("Cy", { wounds }) }])).toThrow("Cy is dead");
  expect(kind.summarize(kind.relinked(after, (id) => `${id}2`)).links).toEqual(["a2", "b2"]);
});

test("a hidden character and her side are named in no headline, summary or view until she is revealed", () => {
  const ready = join(newFirefight(), 1, [{ value: person("Guard") }]).after;
  const { after, ...told } = join(ready, 2, [{ id: "q", hidden: true, value: person("Quokka") }]);
  const begun = scripted(begin(after, { terrain: "clear", range: "long" }), [1, 6]);
  const fight = begun.after;
  expect(fight.surprise.side).toBe(2);
  expect(JSON.stringify([told, begun.detail, kind.view(fight, READER)])).not.toMatch(/Quokka|foe/);
  expect(kind.summarize(fight).line).toBe("Round 1 · 1 fighter");
  expect(kind.summarize(kind.linkRevealed(fight, "q")).line).toBe("Round 1 · the foe has surprise");
  expect(kind.linkHidden(kind.linkRevealed(fight, "q"), "q")).toEqual(fight);
});

test("the opening throws 1d a side with its DMs, and 2d with the terrain's", () => {
  const ready = { ...example, round: 0 };
  const open = (faces) => scripted(begin(ready, { terrain: "desert" }), faces);
  // The defenders have a Leader and Marines: +2.
  expect(open([2, 1, 2, 2])).toMatchObject({ verdict: "Long range", detail: "Surprise: Defenders" });
  expect(open([1, 5, 1, 1])).toMatchObject({ verdict: "Medium range", detail: "Nobody is surprised" });
});

test("a latecomer stands with his side, or beyond everyone if it is new; a side takes its surprise with it", () => {
  const side = example.nextId;
  let fight = join(withNewSide(example, 8), 2, [{ value: person("Pirate") }]).after;
  fight = join(fight, side, [{ value: person("Scout") }]).after;
  expect(fight.fighters.slice(-2).map(({ sheet, band }) => [sheet.name, band])).toEqual([
    ["Pirate 5", 2],
    ["Scout 1", 4],
  ]);
  expect(
    firefightSchema.parse(disband({ ...fight, surprise: { side, noise: false } }, side)).surprise,
  ).toBeUndefined();
});

test("players see no gap, no cause, and no numbers but their own", () => {
  const fight = amend(setRevealed(example, idOf("Pirate 2"), false), idOf("Pirate 1"), { stunnedUntil: 9 });
  const watched = kind.view(fight, WATCHER);
  expect(watched.fighters.slice(4).map(({ number, name }) => `${number} ${name}`)).toEqual([
    "5 Pirate 1",
    "6 Pirate 2",
    "7 Pirate 3",
  ]);
  expect(watched.fighters[4]).toEqual({
    number: 5,
    name: "Pirate 1",
    side: "Pirates",
    band: 2,
    touching: [],
    weapon: "Alloy cutlass",
    armor: "",
    shielded: true,
    state: "unconscious",
  });
  const played = kind.view(fight, { role: "player", plays: [`${idOf("Trooper 1")}`] });
  expect(played.fighters.filter(({ numbers }) => numbers)).toMatchObject([
    { name: "Trooper 1", numbers: { upp: "AA8777", shots: 20 } },
  ]);
  expect(JSON.stringify(played)).not.toMatch(/mind-blast|stun/);
});

test("an import's preview tells each fighter's changes apart, and the journal is told of the start and the end", () => {
  const fields = (fight) =>
    kind.fields(kind.view(fight, OWNER)).map(({ label, text }) => `${label} = ${text}`);
  const before = fields(example);
  expect(
    fields(amend(example, idOf("Purser"), { band: -1 })).filter((each) => !before.includes(each)),
  ).toEqual(["Purser: Band = -1"]);
  expect(kind.notable({ ...example, round: 0 }, example)).toEqual([{ what: "fight", text: "begins" }]);
  const won = { ...example, ended: true, fighters: example.fighters.slice(0, 4) };
  expect(kind.notable(example, won)).toEqual([{ what: "fight", text: "ends in victory for Defenders" }]);
});
