import { fireEvent, render, screen, waitFor } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { store } from "../../../src/features/storage";
import { CopyOut } from "../../../src/games/traveller/text/CopyOut";
import { Page } from "../../../src/games/traveller/text/Paste";
import { newPsion } from "../../../src/rules/traveller/schema";
import { openedId, openPage, readRecord } from "../../support/harness";

afterEach(() => vi.unstubAllGlobals());

const box = () => screen.getByLabelText("Characters as text");

function paste(value, collection = store.visible) {
  const page = openPage(Page, collection);
  fireEvent.input(box(), { target: { value } });
  return page;
}

test("previews one character and opens her sheet", async () => {
  paste("Ana 777777\nPilot-2");
  expect(screen.getByRole("region", { name: "Ana" }).textContent).toContain("Pilot-2");
  fireEvent.click(screen.getByText("Make the sheet"));
  await waitFor(() => expect(openedId()).toBeTruthy());
  expect((await readRecord(openedId())).value.name).toBe("Ana");
});

test("the text is there on coming back, until its sheet is made", async () => {
  paste("Ana 777777").unmount();
  const again = openPage(Page);
  expect(box().value).toBe("Ana 777777");
  fireEvent.click(screen.getByText("Make the sheet"));
  await waitFor(() => expect(openedId()).toBeTruthy());
  again.unmount();
  openPage(Page);
  expect(box().value).toBe("");
});

test("says when there is no UPP", () => {
  paste("Bring dice.");
  expect(screen.getByRole("alert").textContent).toContain("No UPP");
  expect(screen.getByText("Make the sheet").disabled).toBe(true);
});

test("keeps only the unsaved characters when saving fails", async () => {
  const create = vi.fn().mockImplementationOnce(store.visible.create).mockRejectedValue(new Error("Full."));
  paste("Ana 777777\nBo 888888", { ...store.visible, create });
  fireEvent.click(screen.getByText("Make 2 sheets"));
  expect((await screen.findByRole("alert")).textContent).toContain("Saved 1 of 2");
  expect(box().value).toBe("Name: Bo\nUPP: 888888\nAge: 18");
});

test("selects the stat block where there is no clipboard", async () => {
  vi.stubGlobal("navigator", {});
  render(<CopyOut value={newPsion()} />);
  fireEvent.click(screen.getByText("Copy stat block"));
  const block = await screen.findByLabelText("Stat block");
  await waitFor(() =>
    expect(block.value.slice(block.selectionStart, block.selectionEnd)).toBe("UPP: 777777\nAge: 18"),
  );
});
