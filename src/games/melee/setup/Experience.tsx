import { useState } from "preact/hooks";
import { AWARDS, award, buyBar, buyPoint, POINT_COST } from "../../../rules/melee/experience";
import { MAX_BOUGHT, MAX_EXPERIENCE } from "../../../rules/melee/schema";
import { unsigned } from "../../../rules/text";
import { Fold } from "../../../ui/Card";
import { NumberField } from "../../../ui/NumberField";
import type { FigureProps } from "../props";
import "./setup.css";

export function Experience({ figure, edit }: Omit<FigureProps, "rules">) {
  const [amount, setAmount] = useState<number | null>(null);
  const bar = buyBar(figure);
  const gain = (points: number) => edit("Experience", (latest) => award(latest, points));
  return (
    <Fold
      title="Experience"
      hint={`${unsigned(figure.experience)} in hand${bar ? "" : ": enough for a point"}`}
    >
      <div class="fields melee-gear-pairs melee-gear-worn">
        {AWARDS.map(({ label, points }) => (
          <button type="button" class="option" key={label} onClick={() => gain(points)}>
            <b>+{points}</b> <small>{label}</small>
          </button>
        ))}
      </div>
      <form
        class="row melee-award"
        onSubmit={(event) => {
          event.preventDefault();
          if (amount) gain(amount);
          setAmount(null);
        }}
      >
        <NumberField
          plain
          label="Another amount"
          min={1}
          max={MAX_EXPERIENCE}
          value={amount}
          onChange={setAmount}
          onClear={() => setAmount(null)}
        />
        <button type="submit" disabled={!amount}>
          Award
        </button>
      </form>
      <div class="actions">
        {(["st", "dx"] as const).map((score) => (
          <button
            type="button"
            key={score}
            disabled={Boolean(bar)}
            onClick={() => edit("Bought a point", (latest) => buyPoint(latest, score))}
          >
            Buy 1 {score.toUpperCase()}
          </button>
        ))}
      </div>
      <small>
        {bar ?? `A point costs ${POINT_COST} experience.`} Bought: {figure.bought} of {MAX_BOUGHT}.
      </small>
    </Fold>
  );
}
