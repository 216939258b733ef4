import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The screen as it stands breaks no axe-core rule, or none of `rules`, and does not scroll sideways. */
export async function expectAccessible(page: Page, rules?: string[]) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};undefined`);
  expect(await page.evaluate(violations, rules), "accessibility violations").toEqual([]);
  expect(await page.evaluate(overflows), "sideways overflow").toEqual([]);
}

/** Runs in the page, and returns only text, because axe's whole report is slow to carry out of it. */
async function violations(runOnly?: string[]) {
  // Colours measured in mid-fade give false contrast failures.
  const ending = document.getAnimations().filter((a) => a.effect?.getComputedTiming().endTime !== Infinity);
  await Promise.allSettled(ending.map((animation) => animation.finished));
  const report = await window.axe.run({
    preload: false,
    selectors: false,
    resultTypes: ["violations"],
    ...(runOnly && { runOnly }),
  });
  return report.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary}`),
  );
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
