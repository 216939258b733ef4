import { makeFight, makeLargeSheet, makeMap, seed } from "./seed.js";
import { button, importFile, median, repeat } from "./support.js";

const arena = await importFile("tests/bench/speed/arena.ts");

const SETTLE_MS = 150;
/** A player needs at least this long to find the next key. */
const LOOK_MS = 300;

export async function centreOf(target) {
  await target.click({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Runs in the page. The centre of a hex that the picked man can reach, and that nothing covers. */
function litHex() {
  const lit = document.querySelector(".board-pane .tm-reach");
  const centres = lit
    .getAttribute("d")
    .match(/M[^z]+/g)
    .map((outline) => {
      const numbers = outline.match(/-?[\d.]+/g).map(Number);
      const mean = (axis) => numbers.filter((_, at) => at % 2 === axis).reduce((a, b) => a + b) / 6;
      const { x, y } = new DOMPoint(mean(0), mean(1)).matrixTransform(lit.getScreenCTM());
      return { x, y };
    });
  const free = centres.filter(({ x, y }) => {
    const top = document.elementFromPoint(x, y);
    return top?.closest(".board-pane") && !top.closest(".tm-placed");
  });
  return free[free.length >> 1];
}

/** `aim` gets ready and returns the point to tap. The result has come when `shows` has changed. */
export const TAPS = [
  {
    name: "Take hits",
    example: "warrior",
    shows: ".strip .said",
    async aim(page) {
      await button(page, "Take hits").click();
      return centreOf(button(page.getByRole("dialog"), "7"));
    },
  },
  {
    name: "Attack with odds",
    example: "warrior",
    shows: ".strip .said",
    aim: (page) => centreOf(button(page, "Strike")),
  },
  ...[
    [11, []],
    [40, ["15 hoplites", "14 neolithic"]],
  ].map(([figures, troops]) => ({
    name: `Strike in a fight of ${figures}`,
    make: (device) => makeFight(device, "fight", troops),
    shows: ".strip .said",
    aim: (page) => centreOf(button(page, "Strike")),
  })),
  {
    name: "Move on a map of 40",
    make: (device) => makeMap(device, arena.toMove()),
    shows: ".arena-selected",
    async aim(page) {
      await page.getByRole("application", { name: "Map" }).click({ trial: true });
      await page.waitForTimeout(SETTLE_MS);
      return page.locator(".board-pieces").evaluate((svg, point) => {
        const { x, y } = new DOMPoint(...point).matrixTransform(svg.getScreenCTM());
        return { x, y };
      }, arena.at(arena.MOVE_TO));
    },
  },
  {
    name: "Strike on a map of 40",
    make: (device) => makeMap(device, arena.toStrike()),
    shows: ".strip .said",
    aim: (page) => centreOf(button(page, "Strike")),
  },
  {
    name: "Fire in a firefight of 40",
    make: (device) => makeFight(device, "firefight", ["16 marines", "16 Zentag pirates"]),
    shows: ".strip .said",
    aim: (page) => centreOf(button(page, "Fire")),
  },
  {
    name: "A tap on a sheet of 200 fields and 100 rows",
    make: makeLargeSheet,
    shows: ".strip .said",
    aim: (page) => centreOf(button(page, "Attack")),
  },
  {
    name: "Move on the board",
    example: "tartars-game",
    shows: ".board-pane .tm-placed",
    async aim(page) {
      await page.getByRole("application", { name: "Map" }).click({ trial: true });
      // The board may still be gliding to the picked man.
      let [before, now] = [];
      do {
        await page.waitForTimeout(SETTLE_MS);
        [before, now] = [now, await page.evaluate(litHex)];
      } while (JSON.stringify(before) !== JSON.stringify(now));
      return now;
    },
  },
];

/** Runs in the page. */
function timeNextTap(shows) {
  const look = () => [...document.querySelectorAll(shows)].map((part) => part.outerHTML).join();
  const before = look();
  let lifted;
  addEventListener("pointerup", ({ timeStamp }) => (lifted = timeStamp), { once: true, capture: true });
  window.tapped = paintedWhen(() => lifted && look() !== before).then((painted) => painted - lifted);
}

async function timeTap({ page, slowed, tap }, point, shows) {
  await page.waitForTimeout(LOOK_MS);
  await page.evaluate(timeNextTap, shows);
  return slowed(async () => {
    await tap(point);
    return page.evaluate(() => window.tapped);
  });
}

/** What the browser itself takes for a tap: a button on the floor's page that only changes its own text. */
export async function timeBareTaps(floor, times) {
  const { page, load } = floor;
  await load("./");
  await page.evaluate(() => {
    const counter = document.body.appendChild(document.createElement("button"));
    counter.textContent = 0;
    counter.onclick = () => counter.textContent++;
  });
  const point = await centreOf(page.getByRole("button"));
  const [, ...results] = await repeat(times + 1, () => timeTap(floor, point, "button"));
  return median(results);
}

export async function timeTaps(device, examples, tap, logLength, times) {
  const rows = tap.make ? await tap.make(device) : examples[tap.example];
  await seed(device, [rows], { count: 1, logLength, fresh: true });
  await device.load("./#/record/seed-0");
  return timeAndUndo(device, tap, times);
}

/** Each tap is undone, so that all start from the same record. The first is a warm-up. */
export async function timeAndUndo(device, { shows, aim }, times) {
  const { page } = device;
  const saved = () => page.getByText("Saved", { exact: true }).waitFor();
  const [, ...results] = await repeat(times + 1, async () => {
    const time = await timeTap(device, await aim(page), shows);
    await saved();
    // A refused tap leaves Undo disabled, and so fails here.
    await button(page, "Undo").click();
    await saved();
    for (const dismiss of await button(page, "Dismiss").all()) await dismiss.click();
    await page.waitForTimeout(SETTLE_MS);
    return time;
  });
  return median(results);
}
