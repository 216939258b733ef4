// Random taps from every kind in the catalog. docs/development.md says how to run more of them.
import "../../src/app/catalog";
import { afterEach, test, vi } from "vitest";
import { storeExample } from "../../src/features/record/example";
import { store } from "../../src/features/storage";
import { scenarioFight } from "../../src/rules/melee/arena/scenarios";
import { SCENARIO_IDS } from "../../src/rules/melee/arena/starting";
import { kinds } from "../../src/sheet/catalog";
import { storeRecord } from "../support/harness";
import { seedChance, walk } from "./walk";

const TAPS = Number(process.env.MUSTER_TAPS ?? 12);
const SEEDS = (process.env.MUSTER_SEEDS ?? "1").split(",").map(Number);

const starts = SCENARIO_IDS.map((id) => ({
  name: `the scenario ${id}`,
  keep: () => storeRecord("fight", scenarioFight(id)),
}));
for (const entry of kinds()) {
  const { kind } = await entry.load();
  if (kind.deviceOnly || entry.part) continue;
  starts.push({ name: `a new ${entry.id}`, editing: true, keep: () => storeRecord(entry.id, kind.create()) });
  if (kind.example && !entry.hiddenOnly)
    starts.push({ name: `the example ${entry.id}`, keep: () => storeExample(store.visible, entry) });
}

afterEach(() => vi.restoreAllMocks());

for (const seed of SEEDS)
  for (const { name, keep, editing = false } of starts)
    test(`${name} survives random taps, seed ${seed}`, { timeout: 30_000 + TAPS * 500 }, async () => {
      // Each start has dice of its own, which a new kind does not shift.
      const below = seedChance(
        [...name].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), seed),
      );
      await walk(await keep(), {
        below,
        taps: TAPS,
        editing,
        title: `MUSTER_SEEDS=${seed} MUSTER_TAPS=${TAPS}`,
      });
    });
