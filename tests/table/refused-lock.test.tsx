import { expect, test, vi } from "vitest";
import "../support/harness";
import { runTables } from "../../src/features/table/running";

test("a refused lock is asked for again only after a pause, so that a closing page can close", async () => {
  let timerRan = false;
  const askedAfterTimer = [];
  const request = () => {
    askedAfterTimer.push(timerRan);
    if (askedAfterTimer.length > 1) return new Promise(() => {});
    setTimeout(() => (timerRan = true), 100);
    return Promise.reject(new DOMException("", "AbortError"));
  };
  Object.defineProperty(navigator, "locks", { value: { request, query: async () => ({}) } });
  await runTables();
  await vi.waitUntil(() => askedAfterTimer.length > 1, { timeout: 10_000 });
  expect(askedAfterTimer).toEqual([false, true]);
});
