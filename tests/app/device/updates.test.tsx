import { expect, test, vi } from "vitest";
import { registerWorker } from "../../../src/features/device/worker";

test("an update is offered after a download that failed", async () => {
  const scriptURL = new URL("sw.js", location.href).href;
  const registration = Object.assign(new EventTarget(), { active: {} });
  const workers = Object.assign(new EventTarget(), { register: async () => registration });
  Object.defineProperty(navigator, "serviceWorker", { value: workers });
  function download(state) {
    const worker = Object.assign(new EventTarget(), { scriptURL, state });
    registration.installing = worker;
    registration.dispatchEvent(new Event("updatefound"));
    Object.assign(registration, { installing: null, waiting: state === "installed" ? worker : null });
    worker.dispatchEvent(new Event("statechange"));
  }
  const [onFailed, onWaiting] = [vi.fn(), vi.fn()];
  await registerWorker(scriptURL, onFailed, onWaiting);
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  vi.spyOn(performance, "now").mockReturnValue(performance.now() + 61_000);

  download("redundant");
  await vi.runAllTimersAsync();
  expect([onFailed.mock.calls.length, onWaiting.mock.calls.length]).toEqual([1, 0]);
  download("installed");
  await vi.runAllTimersAsync();
  expect(onWaiting).toHaveBeenCalledOnce();
});
