import { plural } from "../../rules/text";
import { nameOfUse, quote, type Use } from "../../rules/traveller/cost";
import { POWERS } from "../../rules/traveller/powers";
import { rangeLimit } from "../../rules/traveller/ranges";
import type { Psion } from "../../rules/traveller/schema";
import { MAX_RATING } from "../../rules/traveller/talents";
import { Dialog } from "../../ui/Dialog";
import { Note } from "../../ui/Note";
import { NumberField } from "../../ui/NumberField";
import { Terms } from "../../ui/Stat";

type Props = {
  psion: Psion;
  use: Use;
  onChange: (use: Use) => void;
  onClose: () => void;
};

export const titleOfUse = (use: Use) => nameOfUse(use) + (use.range ? ` at ${rangeLimit(use.range)}` : "");

export function CostDialog({ psion, use, onChange, onClose }: Props) {
  const { allowed, cost, left = 0, whyNot } = quote(psion, use);
  return (
    <Dialog title={titleOfUse(use)} onClose={onClose}>
      {POWERS[use.power].by === "point" && (
        <NumberField
          label="Points to gain"
          min={1}
          max={MAX_RATING}
          value={use.points ?? 1}
          onChange={(points) => onChange({ ...use, points })}
        />
      )}
      {cost && <Terms derived={cost} total="Cost" />}
      <Note>
        <b>{allowed ? "Within reach." : "Out of reach."}</b>{" "}
        {allowed ? `It leaves ${plural(left, "point")} free.` : whyNot.join(" ")}
      </Note>
    </Dialog>
  );
}
