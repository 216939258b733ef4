import { type Report, report } from "../rules/report";
import type { OpenRecord, Result } from "../store";
import { notice, showProblem } from "../ui/notice";
import { type Edit, type EditOptions, isReport, type Outcome, refuse } from "./edit";
import { type Kind, mayShow, type Named } from "./kind";

type Made = Named | Report<Named>;

/** What a change made of the sheet's own record, and of each other record in order, if anything. */
type Spanning = (
  own: Named,
  others: readonly Named[],
) => {
  own: Made;
  others: ({ label: string; made: Made } | undefined)[];
};

export type EditWith = (
  others: readonly OpenRecord[],
  label: string,
  change: Spanning,
  options?: EditOptions,
) => Outcome<Named>;

export function asResult(made: Made): Result {
  if (!isReport(made)) return { value: made };
  const log = made.log.map((line) => (typeof line === "string" ? { text: line } : line));
  return { value: made.after, log, final: made.final };
}

function announce(label: string, kind: Kind<Named>, made: Made, { typing, quiet }: EditOptions) {
  const { value, log = [] } = asResult(made);
  const lines = typing || quiet ? [] : log.filter(mayShow(kind, value));
  // A box or a switch speaks its own new state. A button does not.
  const pressed =
    quiet || document.activeElement?.matches("button") ? { text: label, quiet: true } : undefined;
  notice.value = lines.length ? { text: lines.map(({ text }) => text).join("\n") } : pressed;
}

/** The ways in which a sheet changes its open record, alone or with others. Each says what came of it. */
export function editorOf(record: () => OpenRecord, kind: Kind<Named>, onChange?: () => void) {
  const editWith: EditWith = (others, label, change, options = {}) => {
    // The change runs once now for the screen, and again when its turn to be stored comes.
    let shown: Made | undefined;
    const apply = ([own, ...rest]: readonly Named[]) => {
      const made = change(own as Named, rest);
      shown ??= made.own;
      return [
        asResult(made.own),
        ...made.others.map((each) => each && { ...asResult(each.made), label: each.label }),
      ];
    };
    try {
      const saved = record()
        .changeWith(others, label, apply, options)
        .saved.then(
          () => true,
          (error) => {
            showProblem(error);
            return false;
          },
        );
      const made = shown as Made;
      onChange?.();
      if (!options.untracked) announce(label, kind, made, options);
      return { ok: true, report: isReport(made) ? made : report(made), saved };
    } catch (error) {
      return refuse(error);
    }
  };
  const edit: Edit<Named> = (label, change, options) =>
    editWith([], label, (own) => ({ own: change(own), others: [] }), options);
  return { edit, editWith };
}
