import { formatRoll } from "../../rules/dice";
import { signed } from "../../rules/text";
import { ACT_LABELS } from "../../rules/traveller/character/labels";
import { withStanding } from "../../rules/traveller/path/steps";
import { ageModifier, TOO_YOUNG } from "../../rules/traveller/rating";
import { MAX_AGE } from "../../rules/traveller/schema";
import { MAX_RATING } from "../../rules/traveller/talents";
import { correction } from "../../rules/traveller/uses/corrections";
import { setter, TYPING } from "../../sheet/edit";
import { Card } from "../../ui/Card";
import { Choice } from "../../ui/choices";
import { NumberField } from "../../ui/NumberField";
import type { PsionProps } from "./props";
import { RollButton } from "./RollButton";

const STANDINGS = [
  { value: "none", label: "No" },
  { value: "student", label: "Student" },
  { value: "ward", label: "Ward" },
] as const;

export function RatingField({ label, value, edit }: Pick<PsionProps, "value" | "edit"> & { label: string }) {
  const set = (rating: number | null) =>
    edit(
      "Change rating",
      correction((latest) => ({ ...latest, rating })),
      TYPING,
    );
  return (
    <NumberField
      label={label}
      hint={value.running.length ? `Running: ${value.running.map(({ name }) => name).join(", ")}` : undefined}
      min={0}
      max={MAX_RATING}
      value={value.rating}
      onChange={set}
      onClear={() => set(null)}
    />
  );
}

export function RatingEditor({ value, edit, act }: PsionProps) {
  const set = setter(edit, TYPING);
  const adds = ageModifier(value);
  return (
    <Card
      title="Examination"
      aside={
        <RollButton disabled={adds === null} onClick={() => act("rollRating", {})}>
          Roll rating
        </RollButton>
      }
    >
      <div class="path-fields">
        <NumberField
          label="Age"
          min={0}
          max={MAX_AGE}
          value={value.age}
          onChange={set("age", ACT_LABELS.age)}
        />
        <RatingField label="Rating" value={value} edit={edit} />
      </div>
      <p class="soft">
        {adds === null
          ? TOO_YOUNG
          : `Age ${value.age} gives ${adds ? signed(adds) : "no modifier"}, so the throw is ${formatRoll({ dice: 2, adds })}.`}
      </p>
      {value.rules === "burke" && value.rating !== null && (
        <Choice
          label="Taken in by the Institute"
          value={value.standing ?? "none"}
          options={STANDINGS}
          onChange={(to) =>
            edit("Change standing", (latest) => withStanding(latest, to === "none" ? null : to))
          }
        />
      )}
    </Card>
  );
}
