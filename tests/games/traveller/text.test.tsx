import { fireEvent, render, screen, waitFor } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import { CopyOut } from "../../../src/games/traveller/text/CopyOut";
import { newPsion } from "../../../src/rules/traveller/schema";

afterEach(() => vi.unstubAllGlobals());

test("selects the stat block where there is no clipboard", async () => {
  vi.stubGlobal("navigator", {});
  render(<CopyOut value={newPsion()} />);
  fireEvent.click(screen.getByText("Copy stat block"));
  const block = await screen.findByLabelText("Stat block");
  await waitFor(() =>
    expect(block.value.slice(block.selectionStart, block.selectionEnd)).toBe("UPP: 777777\nAge: 18"),
  );
});
