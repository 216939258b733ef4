import { fireEvent, render, screen, waitFor, within } from "@testing-library/preact";
import { expect, test, vi } from "vitest";
import { Paste } from "../../src/features/paste/Paste";
import { InCollection, store } from "../../src/features/storage";
import { tap } from "../support/at-once";
import { fillStorage, kindOf, listedIn, openedId, openSheet, readRecord } from "../support/harness";

const box = () => screen.getByLabelText("Characters as text");
const type = (field, value) => fireEvent.input(field, { target: { value } });
const names = async () => (await listedIn(store.visible)).map(({ name }) => name).sort();

async function open(text?, collection = store.visible) {
  const page = render(
    <InCollection collection={collection}>
      <Paste />
    </InCollection>,
  );
  await screen.findByLabelText("Characters as text");
  if (text) type(box(), text);
  return page;
}

async function madeRecord() {
  await waitFor(() => expect(openedId()).toBeTruthy());
  return readRecord(openedId());
}

test("previews a Traveller, and makes one sheet for two taps", async () => {
  await open("Ana 777777\nPilot-2");
  expect(screen.getByRole("region", { name: "Ana" }).textContent).toContain("Pilot-2");
  const button = screen.getByText("Make the sheet");
  button.click();
  button.click();
  expect((await madeRecord()).kind).toBe("psion");
  expect(await names()).toEqual(["Ana"]);
});

test("tells Melee from Traveller, and can be overruled", async () => {
  await open("Bo: ST 11, DX 13");
  expect(screen.getByRole("radio", { name: "Melee" }).checked).toBe(true);
  fireEvent.click(screen.getByRole("radio", { name: "Traveller" }));
  expect(screen.getByRole("alert").textContent).toContain("UPP");
  expect(screen.getByText("Make the sheet").disabled).toBe(true);
});

test("marks what is missing, assumed and left over, and keeps text and corrections until the sheet is made", async () => {
  const first = await open("ST 11, DX 13 (9), IQ 8, leather");
  const preview = screen.getByRole("region", { name: "Unnamed" });
  for (const words of [
    "Name not found",
    "Shield default",
    "in the notesIQ 8",
    "The text says 9, but his gear makes it 11.",
  ])
    expect(preview.textContent).toContain(words);
  type(screen.getByLabelText("Name"), "Bo");
  type(screen.getByLabelText("DX"), "x");
  expect(screen.getByText("Make the sheet").disabled).toBe(true);
  type(screen.getByLabelText("DX"), "11");
  expect(preview.textContent).not.toContain("The text says");
  first.unmount();
  const second = await open();
  tap("Make the sheet");
  expect((await madeRecord()).value).toMatchObject({ name: "Bo", st: 11, dx: 11, armor: "leather" });
  second.unmount();
  await open();
  expect(box().value).toBe("");
});

test("a figure that cannot be read is named, and stays in the box while the others are made", async () => {
  await open("Ana: ST 9, DX 15\nBo: ST 11, mace\nCy: ST 12, DX 12");
  expect(screen.getByRole("alert").textContent).toMatch(/^Bo cannot be read.*No DX found/);
  tap("Make 2 sheets");
  await waitFor(() => expect(box().value).toBe("Bo: ST 11, mace"));
  expect(await names()).toEqual(["Ana", "Cy"]);
});

test("a reload halfway makes no twins", async () => {
  const create = vi
    .fn()
    .mockImplementationOnce(store.visible.create)
    .mockReturnValue(new Promise(() => {}));
  const first = await open("Ana 777777\nBo 888888", { ...store.visible, create });
  tap("Make 2 sheets");
  await waitFor(() => expect(create).toHaveBeenCalledTimes(2));
  first.unmount();
  await open();
  tap("Make the sheet");
  await madeRecord();
  expect(await names()).toEqual(["Ana", "Bo"]);
});

test("with storage full the text stays, and trying again makes each sheet once", async () => {
  const text = "Ana: ST 9, DX 15\nBo: ST 11, DX 13";
  await open(text);
  const makeRoom = fillStorage();
  tap("Make 2 sheets");
  expect((await screen.findByRole("alert")).textContent).toMatch(/Saved 0 of 2.*(full|room|space)/i);
  expect(box().value).toBe(text);
  makeRoom();
  tap("Make 2 sheets");
  await waitFor(() => expect(box().value).toBe(""));
  await store.flush();
  expect(await names()).toEqual(["Ana", "Bo"]);
});

test("takes a file, and refuses one that is too large or not text", async () => {
  const { container } = await open();
  const choose = (bytes, name) => {
    const input = container.querySelector("[type=file]");
    Object.defineProperty(input, "files", { value: [new File([bytes], name)], configurable: true });
    input.dispatchEvent(new Event("change"));
  };
  choose("Åsa: ST 9, DX 15", "åsa.txt");
  await screen.findByRole("region", { name: "Åsa" });
  choose(new Uint8Array(1_000_001), "film.mp4");
  await screen.findByText(/film.mp4 is too large/);
  choose(new Uint8Array(9), "party.xlsx");
  await screen.findByText(/party.xlsx is not plain text/);
  expect(box().value).toBe("Åsa: ST 9, DX 15");
});

test("a fight takes pasted figures on one side, as one step", async () => {
  const sheet = await openSheet("fight", (await kindOf("fight")).create(), { editing: true });
  fireEvent.click(screen.getAllByRole("button", { name: "Paste" })[1]);
  await screen.findByLabelText("Characters as text");
  type(box(), "Ana: ST 9, DX 15, IQ 10, rapier\nBo: ST 11, DX 13, mace");
  fireEvent.click(within(screen.getByRole("dialog")).getByText("Add 2 figures"));
  await waitFor(() => expect(screen.queryByRole("dialog")).toBeNull());
  const side = sheet.value.sides[1].id;
  expect(sheet.value.fighters).toMatchObject([
    { side, figure: { name: "Ana", st: 9 } },
    { side, figure: { name: "Bo", dx: 13 } },
  ]);
  expect(sheet.value.notes).toBe("Ana: IQ 10");
  expect(await sheet.log()).toEqual(["Started", expect.stringContaining("Ana and Bo joined")]);
  await sheet.undo();
  expect(sheet.value.fighters).toEqual([]);
});
