import * as z from "zod/mini";
import { payEach, sharesOf, split } from "../../../rules/campaign/acts";
import { balanceOf } from "../../../rules/campaign/fund";
import { parseSum } from "../../../rules/campaign/sum";
import { accept } from "../../../rules/text";
import { formatCredits } from "../../../rules/units";
import { Choice, Switch } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { fundTitle } from "../facts";
import { ActForm, type ActProps, AmountField, ReasonField, takersOf, tickedOf, Who } from "./form";
import { useDraft } from "./useDraft";

const WAYS = [
  { value: "Pay", label: "Pay each" },
  { value: "Charge", label: "Charge each" },
  { value: "Split", label: "Split a sum" },
] as const;

const schema = z.object({
  way: z.enum(["Pay", "Charge", "Split"]),
  sum: z.string(),
  reason: z.string(),
  fund: z.boolean(),
  ticks: z.record(z.string(), z.boolean()),
});
type Draft = z.infer<typeof schema>;
const BLANK: Draft = { way: "Pay", sum: "", reason: "", fund: false, ticks: {} };

function previewOf({ way, fund }: Draft, amount: number, among: number) {
  if (way === "Split") {
    const { each, remainder } = sharesOf(amount, among);
    return `${formatCredits(each)} each, ${remainder ? formatCredits(remainder) : "nothing"} to the fund`;
  }
  const where = fund ? `${way === "Pay" ? "from" : "to"} the fund` : "in all";
  return `${formatCredits(amount)} each, ${formatCredits(amount * among)} ${where}`;
}

export function PayDialog({ running, onClose }: ActProps) {
  const [draft, change, clear] = useDraft(running, "pay", schema, BLANK);
  const { way, fund, ticks } = draft;
  const people = takersOf(running, "pay");
  const ids = tickedOf(people, ticks);
  const sum = parseSum(draft.sum);
  const reason = draft.reason.trim();
  const actOf = (amount: number) =>
    way === "Split"
      ? split({ ids, amount, reason })
      : payEach({ ids, amount: way === "Pay" ? amount : -amount, reason, fund });
  return (
    <Dialog title="Pay" onClose={onClose}>
      <ActForm
        running={running}
        act={sum.ok ? accept(actOf(sum.value)) : sum}
        label={sum.ok ? `${way} ${formatCredits(sum.value)}${way === "Split" ? "" : " each"}` : way}
        preview={sum.ok && ids.length > 0 && previewOf(draft, sum.value, ids.length)}
        onDone={() => {
          clear();
          onClose();
        }}
      >
        <Choice label="How" hideLabel value={way} options={WAYS} onChange={(way) => change({ way })} />
        <div class="fields">
          <AmountField label="Sum" text={draft.sum} onChange={(sum) => change({ sum })} />
          <ReasonField value={draft.reason} onChange={(reason) => change({ reason })} />
        </div>
        {way !== "Split" && (
          <Switch
            label={way === "Pay" ? "From the fund" : "To the fund"}
            hint={`${fundTitle(running.whole)}: ${formatCredits(balanceOf(running.whole))}`}
            checked={fund}
            onChange={(fund) => change({ fund })}
          />
        )}
        <Who people={people} ticks={ticks} onChange={(ticks) => change({ ticks })} />
      </ActForm>
    </Dialog>
  );
}
