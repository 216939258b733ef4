import type { Sheet } from "../../rules/templates/sheet";
import { defineCampaignGame } from "../../sheet/campaign";
import { summarize } from "./sheet/summarize";

/** A sheet sits in any party. It takes no deed, so time and pay pass it by. */
export const campaign = defineCampaignGame<Sheet>({
  rules: {
    row(sheet) {
      const { name, line } = summarize(sheet);
      return { name, line, state: "well", cells: [line] };
    },
    deeds: [],
    // biome-ignore lint/correctness/useYield: it throws no dice
    *receive() {
      return undefined;
    },
  },
  start: { calendar: "days", epoch: 0 },
  roster: ["Sheet"],
  RowActs: () => null,
});
