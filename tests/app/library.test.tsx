import { fireEvent, render, screen } from "@testing-library/preact";
import { expect, test } from "vitest";
import { Library } from "../../src/features/library/Library";
import { binAll } from "../../src/features/library/selection/binAll";
import { RecordMenu } from "../../src/features/record/RecordMenu";
import { store } from "../../src/features/storage";
import { notice } from "../../src/ui/notice";
import { changeRecord, kindOf, listedIn, storeRecord } from "../support/harness";

const NAMES = { warrior: "Kleon", fight: "Ford", psion: "Melba", "tartars-game": "Steppe" };
await Promise.all(Object.keys(NAMES).map(kindOf));

const make = async (kindId, name) => storeRecord(kindId, { ...(await kindOf(kindId)).create(), name });

test("search finds a record by its kind's and game's words, which are not stored", async () => {
  for (const [kindId, name] of Object.entries(NAMES)) await make(kindId, name);
  const found = async (text) =>
    (await store.visible.list({ shelf: "library", limit: 9, text })).found.map(({ name }) => name).sort();
  expect(await found("warrior")).toEqual(["Kleon"]);
  expect(await found("Warriors kle")).toEqual(["Kleon"]);
  expect(await found("melee")).toEqual(["Ford", "Kleon"]);
  expect(await found("psion")).toEqual(["Melba"]);
  expect(await found("travel")).toEqual(["Melba"]);
  expect(await found("tartars game")).toEqual(["Steppe"]);
  expect(await found("mel")).toEqual(["Melba"]);
  expect(await found("melee melba")).toEqual([]);
});

test("the filter outlasts a change, and gives way to a new record", async () => {
  const id = await make("warrior", "Kleon");
  render(<Library />);
  const box = await screen.findByRole("searchbox");
  fireEvent.input(box, { target: { value: "kle" } });
  fireEvent.click(screen.getByLabelText("Melee"));
  await changeRecord(id, (value) => ({ ...value, name: "Kleon the Lame" }));
  await screen.findByText("Kleon the Lame");
  expect(box.value).toBe("kle");
  await make("psion", "Mara");
  await screen.findByText("Mara");
  expect(box.value).toBe("");
});

test("Restore goes when its record is erased for good", async () => {
  const id = await make("warrior", "Kleon");
  render(<RecordMenu id={id} name="Kleon" onClose={() => {}} />);
  fireEvent.click(await screen.findByRole("button", { name: /^Delete/ }));
  await expect.poll(() => notice.value?.action?.label).toBe("Restore");
  await store.visible.destroy(id);
  await expect.poll(() => notice.value).toBeUndefined();
});

test("Restore for several stays until the last is erased", async () => {
  const ids = [await make("warrior", "Kleon"), await make("warrior", "Dion")];
  notice.value = await binAll(store.visible, await listedIn(store.visible));
  await store.visible.destroy(ids[0]);
  for (const id of [...ids, ...ids]) await store.visible.has(id);
  expect(notice.value.action.label).toBe("Restore");
  await store.visible.destroy(ids[1]);
  await expect.poll(() => notice.value).toBeUndefined();
});
