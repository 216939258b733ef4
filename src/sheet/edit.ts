import { type Report, report } from "../rules/report";
import type { ChangeOptions } from "../store";
import { messageOf, showProblem } from "../ui/notice";

export type EditOptions = ChangeOptions & {
  /** The screen shows the result itself, so the bar does not. */
  quiet?: boolean;
};

/** What came of a change. `saved` resolves once it is stored, or to false if the latest record refused it. */
export type Outcome<T> = ({ ok: true; report: Report<T> } | { ok: false; refusal: string }) & {
  saved: Promise<boolean>;
};

export const refused = (refusal: string): Outcome<never> => ({
  ok: false,
  refusal,
  saved: Promise.resolve(false),
});

/** Shows why a change was not made, and gives that as its outcome. */
export function refuse(error: unknown) {
  showProblem(error);
  return refused(messageOf(error));
}

/**
 * Changes the record. `change` is pure, may run more than once, and is handed the latest value, which
 * can be newer than the one on screen. It returns the new value, logged under `label`, or a report, whose
 * lines are logged and announced. A `Refusal` that it throws is shown. Labels hold no secrets.
 */
export type Edit<T> = (
  label: string,
  change: (latest: T) => T | Report<T>,
  options?: EditOptions,
) => Outcome<T>;

/** Sets one property, for a field's `onChange`. */
export const setter =
  <T>(edit: Edit<T>, options?: EditOptions) =>
  <K extends keyof T>(key: K, label: string) =>
  (value: T[K]) =>
    edit(label, (latest) => ({ ...latest, [key]: value }), options);

export const TYPING: EditOptions = { typing: true };

export const isReport = <T>(made: T | Report<T>): made is Report<T> =>
  typeof made === "object" && made !== null && "after" in made;

/** An `Edit` of one part of a record, such as a figure in a fight. */
export const editPart =
  <Whole, Part>(
    edit: Edit<Whole>,
    get: (whole: Whole) => Part,
    put: (whole: Whole, part: Part) => Whole,
  ): Edit<Part> =>
  (label, change, options) => {
    let part: Report<Part> | undefined;
    const outcome = edit(
      label,
      (whole) => {
        const made = change(get(whole));
        part ??= isReport(made) ? made : report(made);
        return isReport(made) ? { ...made, after: put(whole, made.after) } : put(whole, made);
      },
      options,
    );
    return outcome.ok ? { ...outcome, report: part as Report<Part> } : outcome;
  };
