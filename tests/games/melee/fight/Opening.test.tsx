import { fireEvent, render, screen, within } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { kind } from "../../../../src/games/melee/fight/kind";
import { Seat } from "../../../../src/games/melee/fight/table/Seat";
import { tableView } from "../../../../src/rules/melee/fight/table";
import { diceQuestion } from "../../../../src/sheet/dice/roll";
import { act, muster, playing, who } from "../../../rules/melee/fight/support";
import { answerDice, openSheet, throwRealDice } from "../../../support/harness";
import { tap } from "../../../support/when-shown";

const mark = async (name, option, scope = screen) =>
  tap(option, within(await scope.findByRole("group", { name })));
const tile = (name) => screen.getByRole("button", { name: new RegExp(`^${name}`) }).textContent;

test("real dice settle the order; marks show on tiles and in the strike", async () => {
  await openSheet("fight", muster("2 hoplites", "2 peltasts"));
  expect(screen.getByRole("button", { name: "Strike" })).toBeTruthy();
  throwRealDice();
  await tap("Initiative");
  await expect.poll(() => diceQuestion.value?.request.why).toBe("Initiative: Side 1");
  answerDice(2, 5);
  await tap("Move first");
  const sides = () => screen.getAllByRole("heading", { level: 3 }).map((each) => each.textContent);
  await expect.poll(sides).toEqual(["Side 2 first to move", "Side 1 second to move"]);
  await mark("Everyone", "Disengage", within(screen.getByRole("region", { name: "Side 2 declare" })));
  await mark("Peltast 2", "Charge");
  const select = await screen.findByLabelText("Whom Peltast 2 charges");
  select.selectedIndex = 1;
  select.dispatchEvent(new Event("change"));
  await mark("Hoplite 1", "Defend");
  await tap("Done");
  expect(tile("Hoplite 1")).toContain("defends");
  expect(tile("Peltast 2")).toContain("charges Hop. 2");
  await tap("Disengage");
  await tap("Pass");
  expect((await screen.findByText(/standing against a charge/)).closest("section").textContent).toContain(
    "Hoplite 2 → Peltast 2",
  );
});

test("a mark is taken back by a second press, and the switch opens the screen at the next turn", async () => {
  const sheet = await openSheet("fight", kind.example());
  await tap("Initiative");
  await mark("Hoplite 3", "Dodge");
  await expect.poll(() => who(sheet.value, "Hoplite 3").figure.guard).toBe("dodge");
  await mark("Hoplite 3", "Dodge");
  await expect.poll(() => who(sheet.value, "Hoplite 3").figure.turn.acted).toBe(false);
  fireEvent.click(screen.getByLabelText("Open this at every turn"));
  await tap("Done");
  await tap("End turn");
  await screen.findByRole("dialog", { name: "Turn 2: initiative" });
  expect(sheet.value.initiative.ranking).toHaveLength(2);
});

test("a seat sees the initiative, and asks for its own figure as it is seen", async () => {
  const fight = act(muster("2 hoplites", "peltast"), "rollInitiative");
  const ask = vi.fn();
  const view = tableView(fight, playing(who(fight, "Hoplite 2").id));
  render(<Seat view={view} ask={ask} pending={[]} watching={false} />);
  expect(screen.getByText(/^Initiative · Won by Side/)).toBeTruthy();
  await tap(/^Charge, dodge/);
  await mark("Hoplite 2", "Defend");
  expect(screen.queryByRole("group", { name: "Hoplite 1" })).toBeNull();
  expect(ask).toHaveBeenCalledWith("declare", { ids: [{ number: 2, name: "Hoplite 2" }], option: "defend" });
});
