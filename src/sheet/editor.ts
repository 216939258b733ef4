import type { Report } from "../rules/report";
import type { LogLine, Result } from "../store/history/steps";
import type { OpenRecord } from "../store/records/open-record";
import { notice, showProblem } from "../ui/notice";
import { type Edit, isReport, type Kind, type Named } from "./edit";

export function asResult(made: Named | Report<Named>): Result {
  if (!isReport(made)) return { value: made };
  const log = made.log.map((line) => (typeof line === "string" ? { text: line } : line));
  return { value: made.after, log, final: made.final };
}

export const mayShow = (kind: Kind<Named>, value: Named) => (line: LogLine) =>
  line.side === undefined || (kind.showsSide?.(value, line.side) ?? true);

/** The `edit` that a sheet is given: it changes the open record and says what came of it. */
export const editorOf =
  (live: () => OpenRecord, kind: Kind<Named>, onChange?: () => void): Edit<Named> =>
  (label, change, options) => {
    try {
      const { result, saved } = live().change(label, (latest) => asResult(change(latest)), options?.typing);
      saved.catch(showProblem);
      onChange?.();
      const lines = options?.typing ? [] : (result.log ?? []).filter(mayShow(kind, result.value));
      // A box or a switch speaks its own new state. A button does not.
      const pressed = document.activeElement?.matches("button") ? { text: label, quiet: true } : undefined;
      notice.value = lines.length ? { text: lines.map(({ text }) => text).join("\n") } : pressed;
    } catch (error) {
      showProblem(error);
    }
  };
