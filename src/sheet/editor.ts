import { type Report, report } from "../rules/report";
import type { OpenRecord, Result } from "../store";
import { notice, showProblem } from "../ui/notice";
import { type Edit, type EditOptions, isReport, type Outcome, refuse } from "./edit";
import { headlineOf, noticeOf } from "./headline";
import type { Kind, Named } from "./kind";
import { retyping } from "./retyping";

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

/** A report's headline goes in the log with its first line. */
export function asResult(made: Made, label: string, turn?: string): Result {
  if (!isReport(made)) return { value: made, label };
  const head = headlineOf(label, { turn, ...made });
  const lines = made.log.length || !made.verdict ? made.log : [made.verdict];
  const log = lines.map((line, at) => ({
    ...(typeof line === "string" ? { text: line } : line),
    ...(!at && { head }),
  }));
  return { value: made.after, label, log, final: made.final };
}

function announce(label: string, { log = [] }: Result, { typing, quiet }: EditOptions) {
  const head = !typing && !quiet && log[0]?.head;
  // A box or a switch speaks its own new state. A button does not.
  const pressed =
    quiet || document.activeElement?.matches("button") ? { text: label, quiet: true } : undefined;
  notice.value = head ? noticeOf(head, log) : pressed;
}

/** The ways in which a sheet changes its open record, alone or with others. Each says what came of it. */
export function editorOf(record: () => OpenRecord, kind: Pick<Kind<Named>, "turnOf">, onChange?: () => void) {
  const typing = retyping<readonly Named[]>();
  const editWith: EditWith = (others, label, change, options = {}) => {
    const baseOf = options.typing ? typing.baseFor(label) : (latest: readonly Named[]) => latest;
    // The change runs once now for the screen, and again when its turn to be stored comes.
    let first: { before: readonly Named[]; made: Made } | undefined;
    const apply = (latest: readonly Named[]) => {
      const before = baseOf(latest);
      const made = change(before[0] as Named, before.slice(1));
      first ??= { before, made: made.own };
      const after = isReport(made.own) ? made.own.after : made.own;
      return [
        asResult(made.own, label, kind.turnOf?.(after)),
        ...made.others.map((each) => each && asResult(each.made, each.label)),
      ];
    };
    try {
      const { results, saved } = record().changeWith(others, label, apply, options);
      const { before, made } = first as NonNullable<typeof first>;
      if (options.typing)
        typing.typed(
          label,
          before,
          [record(), ...others].map(({ value }) => value.peek()),
        );
      onChange?.();
      if (!options.untracked) announce(label, results[0] as Result, options);
      const stored = saved.then(
        () => true,
        (error) => {
          showProblem(error);
          return false;
        },
      );
      return { ok: true, report: isReport(made) ? made : report(made), saved: stored };
    } catch (error) {
      return refuse(error);
    }
  };
  const edit: Edit<Named> = (label, change, options) =>
    editWith([], label, (own) => ({ own: change(own), others: [] }), options);
  return { edit, editWith };
}
