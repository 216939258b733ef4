import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { report } from "../../../rules/report";
import type { Psion } from "../../../rules/traveller/schema";
import {
  merge,
  type Secret,
  same,
  secretSchema,
  split,
  withDifference,
} from "../../../rules/traveller/secret";
import type { Edit } from "../../../sheet/edit";
import { isReport, type Outcome, TYPING } from "../../../sheet/edit";
import type { SheetProps } from "../../../sheet/kind";
import { useRecords } from "../../../sheet/records";
import { showProblem } from "../../../ui/notice";

/** The player reads this in her log, so it is the same whatever the act was. */
const NEUTRAL_LABEL = "Updated the sheet";
const BOTH_CHANGED = "Her own sheet changes too. Undo here takes back only the hidden half.";

/** The plain sheet as it stands, and an `edit` of the whole character that sends each half to its record. */
export function usePlain({ value, edit }: SheetProps<Secret>, link: string) {
  const records = useRecords();
  const [found, setFound] = useState<Psion | "gone">();
  const [sending, setSending] = useState(0);
  const gone = found === "gone";
  const plain = found && !gone ? found : value.seen;
  // An act that waited for dice must start from the newest numbers.
  const now = useRef({ plain, gone });
  now.current = { plain, gone };

  // While a change is on its way, a reading would be older than what is on screen.
  useLayoutEffect(
    () => (sending ? undefined : records.watch<Psion>("psion", link, (read) => setFound(read ?? "gone"))),
    [records, link, sending],
  );

  // Only a change to the plain sheet renews the copy. If Undo did too, it could never get past this step.
  useLayoutEffect(() => {
    if (!same(plain, value.seen))
      edit("Noted her own sheet", (latest) => ({ ...latest, seen: plain }), TYPING);
  }, [JSON.stringify(found)]);

  const editBoth: Edit<Psion> = (label, change, options) => {
    const { plain: before, gone } = now.current;
    let outcome: Secret | undefined;
    const result = edit(
      label,
      (latest) => {
        const base = gone ? latest.seen : before;
        const made = change(merge(latest, base));
        const after = split(latest, base, isReport(made) ? made.after : made);
        outcome = after;
        if (!isReport(made)) return after;
        return { ...made, ...report(after, ...made.log, !gone && !same(base, after.seen) && BOTH_CHANGED) };
      },
      options,
    );
    const after = secretSchema.safeParse(outcome).data?.seen;
    if (gone || !after || same(before, after)) return result as Outcome<never>;
    now.current.plain = after;
    setFound(after);
    setSending((count) => count + 1);
    records
      .change<Psion>("psion", link, NEUTRAL_LABEL, (latest) => withDifference(latest, before, after))
      .catch(showProblem)
      .finally(() => setSending((count) => count - 1));
    return result as Outcome<never>;
  };

  return { plain, gone, editBoth };
}
