import type { Page } from "@playwright/test";
import { at } from "../../../src/games/melee/arena/geometry";
import { rowsOf, writeTables } from "./faults";

/** Opens a stored fight that has this value. */
export async function openFight(page: Page, value) {
  await page.goto("./#/example/fight");
  await page.waitForURL(/#\/record\//);
  const [row] = await rowsOf(page, "records");
  await writeTables(page, { "muster/records": { rows: [{ ...row, value }] } });
  await page.reload();
}

export async function tapHex(page: Page, hex) {
  const { x, y } = await page.locator(".board-pieces").evaluate((svg, [x, y]) => {
    const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
    return { x: point.x, y: point.y };
  }, at(hex));
  await page.mouse.click(x, y);
}
