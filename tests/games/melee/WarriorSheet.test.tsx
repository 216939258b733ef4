import { fireEvent, screen, within } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { store } from "../../../src/features/storage/store";
import { kind } from "../../../src/games/melee/kind";
import { newWarrior } from "../../../src/rules/melee/kit";
import { button, tap } from "../../support/at-once";
import {
  answerDice,
  cancelDice,
  listedIn,
  openSheet,
  readRecord,
  storeRecord,
  throwRealDice,
  unlock,
} from "../../support/harness";

const show = () => openSheet("warrior", kind.create(), { editing: true });

test("the example is valid and summed up in a line", () => {
  expect(kind.summarize(kind.schema.parse(kind.example()))).toEqual({
    name: "Kleon",
    line: "Hoplite · ST 9 of 12 · adjDX 8",
  });
});

test("adjDX explains itself", async () => {
  await show();
  tap("adjDX 7");
  const rows = within(screen.getByRole("dialog")).getAllByRole("row");
  expect(rows.map((row) => row.textContent)).toEqual(["DX12", "Bronze−4", "Large shield−1", "adjDX7"]);
});

test("damage comes off after armour and shield, by facing, and a turn's hits add up", async () => {
  await show();
  tap("Take hits");
  tap("7");
  expect(button(/^adjDX/).textContent).toBe("adjDX 7");
  tap("Take hits");
  fireEvent.click(within(screen.getByRole("group", { name: "Struck" })).getByLabelText("Rear"));
  tap("6");
  expect(screen.getByRole("img", { name: "7 of 12" })).toBeTruthy();
  expect(button(/^adjDX/).textContent).toBe("adjDX 5");
  tap("Rest");
  expect(screen.getByRole("img", { name: "12 of 12" })).toBeTruthy();
});

test("a shot from the side takes three taps, passes the shield and forces no retreat", async () => {
  await show();
  tap("Take hits");
  fireEvent.click(within(screen.getByRole("group", { name: /^Shot or thrown/ })).getByLabelText("Side"));
  expect(within(screen.getByRole("dialog")).getAllByRole("radio", { checked: true })).toHaveLength(1);
  tap("6");
  expect(screen.getByRole("img", { name: "9 of 12" })).toBeTruthy();
  expect(screen.queryByRole("button", { name: "Forced back" })).toBeNull();
  tap("Take hits");
  tap("6");
  expect(button("Forced back")).toBeTruthy();
});

test("notes are kept, and their shut card says so", async () => {
  await show();
  fireEvent.input(screen.getByLabelText("Notes on this warrior"), { target: { value: "Owes a drachma" } });
  expect(screen.getByText("written")).toBeTruthy();
});

test("four dice and a facing last for one roll, and a second strike begins a new turn", async () => {
  const next = () => screen.getByRole("region", { name: "Next strike" }).textContent;
  throwRealDice();
  await show();
  tap("More modifiers");
  fireEvent.click(screen.getByLabelText("Foe defends"));
  tap("Close");
  fireEvent.click(screen.getByLabelText("Side"));
  tap("Strike");
  cancelDice();
  expect(next()).toContain("9 or less on 4d · 10%");
  tap("Strike");
  answerDice(15);
  expect(next()).toMatch(/Next turn: .* 7 or less · 16%/);
  tap("Strike");
  answerDice(17);
  expect(next()).toContain("No weapon");
});

test("a mistyped ST is refused, and a low one bars the pike", async () => {
  await show();
  fireEvent.input(screen.getByLabelText("ST"), { target: { value: "1x" } });
  expect(screen.getByRole("alert").textContent).toContain("whole number");
  fireEvent.input(screen.getByLabelText("ST"), { target: { value: "11" } });
  expect(screen.getByRole("region", { name: "Next strike" }).textContent).toContain("needs ST 12");
});

test("hand to hand, the big numbers are those of bare hands and then of the dagger", async () => {
  await openSheet("warrior", kind.create());
  const numbers = () => [/^adjDX/, /^Stops/, /^Damage/].map((name) => button(name).textContent);
  fireEvent.click(screen.getByLabelText("Hand to hand"));
  expect(numbers()).toEqual(["adjDX 8", "Stops 3", "Damage 1d−3"]);
  tap("Ready dagger");
  expect(numbers()).toEqual(["adjDX 8", "Stops 3", "Damage 1d+2"]);
});

test("a warrior is not offered as his own foe", async () => {
  await storeRecord("warrior", { ...kind.create(), name: "Dion" });
  await openSheet("warrior", kind.example());
  tap("More modifiers");
  tap("Pick a warrior");
  const picker = within(screen.getByRole("dialog", { name: "Pick the foe" }));
  await picker.findByRole("button", { name: /^Dion/ });
  expect(picker.queryByRole("button", { name: /^Kleon/ })).toBeNull();
});

test("a dead warrior shows no odds until he is revived", async () => {
  await openSheet("warrior", { ...newWarrior("neolithic"), name: "Oru", hits: 13 });
  expect(screen.getByRole("region", { name: "Out of the fight" }).textContent).toBe("Oru Dead");
  expect(document.body.textContent).not.toMatch(/%|or less|Saving roll/);
  tap("Revive");
  expect(screen.getByRole("region", { name: "Next strike" }).textContent).toContain("%");
});

test.each([false, true])(
  "he fights the app on a map, under his own house rules (hidden: %s)",
  async (hidden) => {
    const kleon = { ...kind.example(), rules: { ...kind.example().rules, edition: "legacy" } };
    const { id } = await openSheet("warrior", kleon, { hidden });
    const made = async () =>
      (await listedIn(hidden ? await unlock() : store.visible)).filter((row) => row.kind === "fight");
    tap("Fight the app on a map");
    fireEvent.click(await screen.findByLabelText("3"));
    tap("Peltast");
    tap("Peltast");
    await vi.waitUntil(() => location.hash.includes("record"));
    const [row, ...others] = await made();
    expect(others).toEqual([]);
    const { value } = await readRecord(row.id);
    expect(value).toMatchObject({ name: "Kleon’s fight", rules: kleon.rules, arena: { radius: 5 } });
    expect(value.sides.map(({ byApp }) => Boolean(byApp))).toEqual([false, true]);
    expect(value.fighters.map(({ side }) => side)).toEqual([1, 2, 2, 2]);
    expect(value.fighters[0]).toMatchObject({
      source: { id },
      revealed: !hidden,
      figure: { hits: kleon.hits },
    });
  },
);
