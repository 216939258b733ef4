export type Layer = {
  /** The other layers that a file here may import. A game's folders reach only that same game's. */
  uses: string[];
  /** The one file that other folders may import, if they may not import every file. */
  entry?: string;
  /** The only libraries allowed, if not all are. */
  libraries?: string[];
};

const PURE = ["zod/mini", "dequal"];
const RULES = ["rules", "rules/campaign"];
const SHARED = [...RULES, "ui", "sheet"];

/** The folders of `src/`. A name in angle brackets stands for each other subfolder. `main.tsx` is part of `app`. */
export const LAYERS: Record<string, Layer> = {
  rules: { uses: [], libraries: PURE },
  "rules/campaign": { uses: ["rules"], libraries: PURE },
  "rules/<game>": { uses: RULES, libraries: [...PURE, "d3-dsv", "jsep"] },
  store: { uses: [], entry: "index.ts" },
  transfer: { uses: ["store"] },
  table: { uses: ["transfer"] },
  ui: { uses: ["rules"] },
  sheet: { uses: [...RULES, "ui", "store"] },
  "games/<game>": { uses: [...SHARED, "rules/<game>"], entry: "game.ts" },
  games: { uses: ["games/<game>"], entry: "index.ts" },
  "features/<name>": {
    uses: [...SHARED, "store", "transfer", "table", "features/<name>"],
    entry: "index.ts",
  },
  app: { uses: [...SHARED, "store", "transfer", "features/<name>", "games"] },
};
