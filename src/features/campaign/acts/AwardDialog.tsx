import * as z from "zod/mini";
import { award } from "../../../rules/campaign/acts";
import { accept, parseWhole, unsigned } from "../../../rules/text";
import { Dialog } from "../../../ui/Dialog";
import { ActForm, type ActProps, AmountField, ReasonField, takersOf, tickedOf, Who } from "./form";
import { useDraft } from "./useDraft";

const MAX_AWARD = 9999;
const schema = z.object({ points: z.string(), reason: z.string(), ticks: z.record(z.string(), z.boolean()) });

export function AwardDialog({ running, onClose }: ActProps) {
  const [draft, change, clear] = useDraft(running, "award", schema, { points: "", reason: "", ticks: {} });
  const people = takersOf(running, "award");
  const points = parseWhole(draft.points, 1, MAX_AWARD);
  return (
    <Dialog title="Award experience" onClose={onClose}>
      <ActForm
        running={running}
        act={
          points.ok ? accept(award(tickedOf(people, draft.ticks), points.value, draft.reason.trim())) : points
        }
        label={points.ok ? `Award ${unsigned(points.value)} each` : "Award"}
        onDone={() => {
          clear();
          onClose();
        }}
      >
        <div class="campaign-awards">
          {people[0]?.game.awards?.map(({ label, points }) => (
            <button
              type="button"
              key={label}
              aria-pressed={draft.reason === label && draft.points === String(points)}
              onClick={() => change({ points: String(points), reason: label })}
            >
              {label} <b>{points}</b>
            </button>
          ))}
        </div>
        <div class="fields">
          <AmountField label="Experience" text={draft.points} onChange={(points) => change({ points })} />
          <ReasonField value={draft.reason} onChange={(reason) => change({ reason })} />
        </div>
        <Who people={people} ticks={draft.ticks} onChange={(ticks) => change({ ticks })} />
      </ActForm>
    </Dialog>
  );
}
