import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

/** The screen as it stands has no axe-core violation and does not scroll sideways. */
export async function expectAccessible(page: Page) {
  // Colours measured in mid-fade give false contrast failures.
  await page.evaluate(async () => {
    const ending = document.getAnimations().filter((a) => a.effect?.getComputedTiming().endTime !== Infinity);
    await Promise.allSettled(ending.map((animation) => animation.finished));
  });
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    `axe.run({ preload: false, resultTypes: ["violations"] })`,
  );
  const faults = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
  expect(faults, "accessibility violations").toEqual([]);

  expect(await page.evaluate(overflows), "sideways overflow").toEqual([]);
}

/** Runs in the page. The page and dialogs would scroll sideways, and a card would cut its content off. */
export function overflows() {
  const boxes = [...document.querySelectorAll("html, dialog, .dialog-body, .card")];
  return boxes
    .filter((box) => box.scrollWidth > box.clientWidth)
    .map(
      (box) => `${box.scrollWidth - box.clientWidth} px in ${box.tagName}: ${box.textContent.slice(0, 60)}`,
    );
}
