import { act, fireEvent, render, screen } from "@testing-library/preact";
import { afterEach, expect, test, vi } from "vitest";
import {
  BackupReminder,
  lastBackup,
  StorageWarning,
  startOffline,
  watchDevice,
} from "../../../src/features/device";
import { keepAwake } from "../../../src/features/device/device";
import { UpdatePrompt } from "../../../src/features/device/UpdatePrompt";
import { Log } from "../../../src/features/record/Log";
import { store } from "../../../src/features/storage";
import { entryOf } from "../../../src/sheet/catalog";
import { StorageError } from "../../../src/store";
import { lazy, loadFailure } from "../../../src/ui/lazy";
import { route } from "../../../src/ui/navigation";
import { Screen } from "../../../src/ui/Screen";
import { changeRecord, kindOf, listedIn, storeRecord } from "../../support/harness";

const YEAR = 365 * 86_400_000;
const provide = (name, value) => Object.defineProperty(navigator, name, { value, configurable: true });
const storeWarrior = async () => storeRecord("warrior", (await kindOf("warrior")).create());

watchDevice();
startOffline();
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  loadFailure.value = undefined;
});

test("a refused wake lock is asked for again at a tap, and then held", async () => {
  const release = vi.fn();
  const request = vi.fn(async () => ({ release })).mockRejectedValueOnce(new Error("NotAllowedError"));
  provide("wakeLock", { request });
  route.value = { path: ["about"], number: 1 };
  keepAwake.value = true;
  await act(async () => {});
  for (const _ of [1, 2]) await act(async () => void fireEvent.click(document.body));
  expect(request).toHaveBeenCalledTimes(2);
  keepAwake.value = false;
  fireEvent.click(document.body);
  await vi.waitFor(() => expect(release).toHaveBeenCalledOnce());
  expect(request).toHaveBeenCalledTimes(2);
});

test("lasting storage is asked for again after installing, and the warning goes", async () => {
  let [installed, granted] = [false, false];
  provide("storage", { persist: async () => (granted = installed), persisted: async () => granted });
  render(<StorageWarning />);
  await screen.findByText(/may clear/);
  installed = true;
  dispatchEvent(new Event("appinstalled"));
  await expect.poll(() => screen.queryByText(/may clear/)).toBeNull();
});

test("a backup or a Not now from a clock that was ahead does not silence the reminder", async () => {
  for (let count = 0; count < 5; count++) await storeWarrior();
  vi.setSystemTime(Date.now() + YEAR);
  const { unmount } = render(<BackupReminder collection={store.visible} />);
  fireEvent.click(await screen.findByText("Not now"));
  lastBackup.value = Date.now();
  unmount();
  vi.useRealTimers();
  render(<BackupReminder collection={store.visible} />);
  await screen.findByText("Much has changed since your last backup.");
});

test("the log gives no date from a clock that was ahead", async () => {
  vi.setSystemTime(Date.UTC(2027, 5, 15));
  const id = await storeWarrior();
  vi.setSystemTime(Date.UTC(2026, 5, 15));
  await changeRecord(id, (value) => ({ ...value, name: "Kleon" }));
  const record = await store.visible.open(id);
  render(<Log record={record} kind={await kindOf("warrior")} onClose={() => {}} />);
  await screen.findByText("Date unknown");
  expect(screen.getAllByRole("heading", { level: 3 }).map(({ textContent }) => textContent)).toEqual([
    expect.stringContaining("2026"),
    "Date unknown",
  ]);
  record.release();
});

/** Fails as a built app's `import()` does. */
async function failedImport() {
  const payload = new TypeError("Failed to fetch dynamically imported module");
  dispatchEvent(Object.assign(new Event("vite:preloadError"), { payload }));
  throw payload;
}

test("a dialog that does not load closes, and the banner offers a reload that saves first", async () => {
  const [onClose, beforeReload] = [vi.fn(), vi.fn(async () => false)];
  const Dialog = lazy(failedImport);
  render(<UpdatePrompt beforeReload={beforeReload} />);
  render(<Dialog onClose={onClose} />);
  await screen.findByText(/could not fetch part of itself/);
  await vi.waitFor(() => expect(onClose).toHaveBeenCalledOnce());
  fireEvent.click(screen.getByRole("button", { name: "Reload" }));
  await screen.findByText(/not saved yet/);
});

test("a sheet that does not load says so within its screen, under the one header", async () => {
  const Sheet = lazy(failedImport);
  render(
    <Screen title="Kleon">
      <Sheet />
    </Screen>,
  );
  await screen.findByRole("button", { name: "Reload" });
  expect(screen.getAllByRole("main")).toHaveLength(1);
  expect(screen.getAllByRole("heading")).toHaveLength(1);
});

test("a record whose kind does not load is not taken for damaged", async () => {
  const id = await storeWarrior();
  await store.database((connection) => connection.delete("summaries", id));
  const load = vi.spyOn(entryOf("warrior"), "load").mockImplementation(failedImport);
  await expect(store.visible.read(id)).rejects.toThrow(StorageError);
  await expect(store.visible.read(id)).rejects.toThrow("Reload to go on");
  await store.mend();
  load.mockRestore();
  await store.mend();
  expect(await listedIn(store.visible)).toMatchObject([{ id, kind: "warrior" }]);
});
