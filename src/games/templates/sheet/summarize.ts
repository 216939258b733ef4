import type { Sheet } from "../../../rules/templates/sheet";
import { openWords } from "../../../rules/templates/view";

/** The link to its template is what hides a sheet along with it. */
export const summarize = (sheet: Sheet) => ({
  name: sheet.name.trim() || sheet.template.name.trim() || "Sheet",
  line: openWords(sheet, sheet.template.line) ?? sheet.template.name,
  ...(sheet.source && { links: [sheet.source] }),
});
