import { fireEvent, render, screen, waitFor } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { CopyOut } from "../../../src/games/traveller/text/CopyOut";
import { Page } from "../../../src/games/traveller/text/Paste";
import { newPsion } from "../../../src/rules/traveller/schema";
import { RecordsContext } from "../../../src/sheet/records";

afterEach(() => vi.unstubAllGlobals());

function paste(value, create = vi.fn(async (_kind, { name }) => name)) {
  const open = vi.fn();
  render(
    <RecordsContext.Provider value={{ create, open }}>
      <Page />
    </RecordsContext.Provider>,
  );
  fireEvent.input(screen.getByLabelText("Characters as text"), { target: { value } });
  return open;
}

test("previews one character and opens her sheet", async () => {
  const open = paste("Ana 777777\nPilot-2");
  expect(screen.getByRole("region", { name: "Ana" }).textContent).toContain("Pilot-2");
  fireEvent.click(screen.getByText("Make the sheet"));
  await waitFor(() => expect(open).toHaveBeenCalledWith("Ana"));
});

test("says when there is no UPP", () => {
  paste("Bring dice.");
  expect(screen.getByRole("alert").textContent).toContain("No UPP");
  expect(screen.getByText("Make the sheet").disabled).toBe(true);
});

test("keeps only the unsaved characters when saving fails", async () => {
  paste("Ana 777777\nBo 888888", vi.fn().mockResolvedValueOnce("a").mockRejectedValue(new Error("Full.")));
  fireEvent.click(screen.getByText("Make 2 sheets"));
  expect((await screen.findByRole("alert")).textContent).toContain("Saved 1 of 2");
  expect(screen.getByLabelText("Characters as text").value).toBe("Name: Bo\nUPP: 888888\nAge: 18");
});

test("selects the stat block where there is no clipboard", async () => {
  vi.stubGlobal("navigator", {});
  render(<CopyOut value={newPsion()} />);
  fireEvent.click(screen.getByText("Copy stat block"));
  const box = await screen.findByLabelText("Stat block");
  await waitFor(() =>
    expect(box.value.slice(box.selectionStart, box.selectionEnd)).toBe("UPP: 777777\nAge: 18"),
  );
});
