import { act, fireEvent, render, screen } from "@testing-library/preact";
import { beforeEach, expect, test, vi } from "vitest";
import { update } from "../../src/features/device/offline";
import { UpdatePrompt } from "../../src/features/device/UpdatePrompt";

const reload = vi.spyOn(location, "reload").mockImplementation(() => {});
const press = (name) => fireEvent.click(screen.getByRole("button", { name }));

beforeEach(() => {
  reload.mockClear();
  update.value = "waiting";
});

test("reloads once edits are saved", async () => {
  render(<UpdatePrompt beforeReload={async () => true} />);
  press("Update now");
  await vi.waitFor(() => expect(reload).toHaveBeenCalledOnce());
});

test.each([
  ["is unfinished", async () => false],
  ["throws", () => Promise.reject(new Error("full"))],
])("stays put when saving %s", async (_how, beforeReload) => {
  render(<UpdatePrompt beforeReload={beforeReload} />);
  press("Update now");
  await screen.findByText(/not saved yet/);
  expect(reload).not.toHaveBeenCalled();
});

test("Later hides the prompt until another tab updates", async () => {
  render(<UpdatePrompt beforeReload={async () => true} />);
  press("Later");
  expect(screen.queryByRole("status")).toBeNull();
  await act(() => {
    update.value = "active";
  });
  expect(screen.getByRole("status").textContent).toContain("updated in another tab");
});
