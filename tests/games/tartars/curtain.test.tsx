import { act, fireEvent, screen } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { readToShow, store } from "../../../src/features/storage";
import { kind } from "../../../src/games/tartars/kind";
import { correct } from "../../../src/rules/tartars/correct";
import { showProblem } from "../../../src/ui/notice";
import { started } from "../../rules/tartars/support";
import { tap } from "../../support/at-once";
import {
  answerDice,
  changeRecord,
  noticeText,
  openRecord,
  openSheet,
  readRecord,
  settle,
  throwRealDice,
} from "../../support/harness";

const show = (value, editing = false) => openSheet("tartars-game", value, { editing });
const heading = () => screen.getAllByRole("heading")[0].textContent;
const sheets = () =>
  screen.queryAllByRole("heading", { name: / sheet$/ }).map(({ textContent }) => textContent);
const midTurn = () => started({ way: "pass" });
const LIFT = "Play the Tartars";

test("a game in mid-turn opens behind the curtain every time, in Edit too", async () => {
  const game = await show(midTurn());
  expect([heading(), sheets()]).toEqual(["Pass the phone to the Tartar player", []]);
  tap(LIFT);
  expect(sheets()).toEqual(["Tartar sheet"]);
  game.unmount();
  await openRecord(game.id, { editing: true });
  expect(sheets()).toEqual([]);
});

test("the curtain drops when the app goes out of view", async () => {
  await show(midTurn());
  tap(LIFT);
  const hidden = vi.spyOn(document, "hidden", "get").mockReturnValue(true);
  fireEvent(document, new Event("visibilitychange"));
  hidden.mockRestore();
  expect(sheets()).toEqual([]);
});

test("dropping the curtain by hand keeps a result, clears a refusal and takes the numbers off the player's card", async () => {
  const game = await show(midTurn());
  tap(LIFT, /^Tartar 1 vitality/, "3");
  await settle();
  const card = async () => JSON.stringify((await readToShow(store.visible, game.id)).facts);
  expect(noticeText()).toBe("Entered by hand");
  expect(await card()).toMatch(/vitality 3 of 7/i);
  tap("Drop curtain");
  expect([sheets(), noticeText()]).toEqual([[], "Entered by hand"]);
  expect(await card()).not.toMatch(/vitality|resistance/i);
  tap(LIFT);
  await act(() => showProblem("Tartar 1 has only 3 vitality."));
  tap("Drop curtain");
  expect([sheets(), noticeText()]).toEqual([[], undefined]);
});

test("an import's preview is given no side's numbers", () => {
  const hurt = correct(midTurn(), "T1", "vitality", 3).after;
  expect(kind.fieldsOf(hurt)).toEqual(kind.fieldsOf(midTurn()));
});

test("lifting and dropping the curtain leave the record, its log and Undo alone", async () => {
  const game = await show(midTurn());
  tap(LIFT, /^Tartar 1 vitality/, "3");
  const before = await readRecord(game.id);
  tap("Drop curtain", LIFT);
  expect(await readRecord(game.id)).toEqual(before);
  expect(await game.undo()).toBe("Correct Tartar 1");
  expect(game.value).toEqual(midTurn());
  expect(sheets()).toEqual(["Tartar sheet"]);
});

test("taking the phone for a new turn adds no log line and no step to undo", async () => {
  const game = await show(midTurn());
  tap(LIFT, "Skip attacks", "Pass the phone");
  const log = await game.log();
  tap("Play the Martyrs");
  expect(await game.log()).toEqual(log);
  expect(await game.undo()).toBeUndefined();
  expect(sheets()).toEqual(["Martyr sheet"]);
});

test("a tab left open does not show the next side's sheet when another tab moves on", async () => {
  const game = await show(midTurn());
  tap(LIFT);
  await settle();
  await act(() => changeRecord(game.id, (latest) => ({ ...latest, turn: "martyrs" })));
  await screen.findByRole("button", { name: "Play the Martyrs" });
  expect(sheets()).toEqual([]);
});

test.each(["open", "own", "app"])("a game played as %s has no curtain", async (way) => {
  await show(started({ way }));
  expect(sheets()).toContain("Tartar sheet");
  expect(screen.queryByRole("button", { name: "Drop curtain" })).toBeNull();
});

test("correcting one's last man to 0 shows the other sheet only once the game cannot resume", async () => {
  const kill = (game, id) => correct(game, id, "vitality", 0).after;
  const game = await show(["T1", "T2", "T3", "T4"].reduce(kill, midTurn()));
  tap(LIFT, /^Tartar 5 vitality/, "0");
  expect([heading(), sheets()]).toEqual(["The Martyrs win", ["Tartar sheet"]]);
  await game.undo();
  expect(heading()).toBe("Round 1, Tartar turn");
  await game.redo();
  tap("Show both sheets");
  expect(sheets()).toEqual(["Tartar sheet", "Martyr sheet"]);
  expect(await game.undo()).toBeUndefined();
  tap(/^Martyr 1 vitality/, "3");
  expect(noticeText()).toContain("ended for good");
});

test("typed set-up hands the phone to each side before its sheet appears", async () => {
  await show(kind.create(), true);
  tap("Type my own numbers");
  expect([heading(), sheets()]).toEqual(["Hand the phone to the Tartar player", []]);
  tap(LIFT);
  fireEvent.input(screen.getByLabelText("Tartar 1 vitality"), { target: { value: "11" } });
  tap("Roll the rest", "Finish set-up");
  expect([heading(), sheets()]).toEqual(["Hand the phone to the Martyr player", []]);
  tap("Play the Martyrs", "Roll all", "Finish set-up", LIFT);
  expect(screen.getByRole("button", { name: "Tartar 1 vitality 11 of 11" })).toBeTruthy();
});

test("set-up with real dice hands the phone over before it asks for a throw", async () => {
  throwRealDice();
  const game = await show(kind.create(), true);
  tap("Roll and start");
  expect([heading(), screen.queryByRole("dialog")]).toEqual(["Hand the phone to the Tartar player", null]);
  tap(LIFT, "Roll all");
  answerDice(...Array(10).fill(8));
  tap("Finish set-up");
  expect([heading(), screen.queryByRole("dialog")]).toEqual(["Hand the phone to the Martyr player", null]);
  tap("Play the Martyrs", "Roll all");
  answerDice(2, 3, 4, 5, 6);
  tap("Finish set-up");
  expect(game.value).toMatchObject({
    step: "move",
    men: { T5: { resistance: { start: 8 } }, M5: { vitality: { start: 6 } } },
  });
});
