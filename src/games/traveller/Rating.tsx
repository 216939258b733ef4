import { formatRoll } from "../../rules/dice";
import { signed } from "../../rules/text";
import { ACT_LABELS } from "../../rules/traveller/character/labels";
import { ageModifier, TOO_YOUNG } from "../../rules/traveller/rating";
import { MAX_AGE } from "../../rules/traveller/schema";
import { MAX_RATING } from "../../rules/traveller/talents";
import { setter, TYPING } from "../../sheet/edit";
import { Card } from "../../ui/Card";
import { NumberField } from "../../ui/NumberField";
import type { PsionProps } from "./props";
import { RollButton } from "./RollButton";

export function RatingEditor({ value, edit, act }: PsionProps) {
  const set = setter(edit, TYPING);
  const setRating = set("rating", "Change rating");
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
        <NumberField
          label="Rating"
          min={0}
          max={MAX_RATING}
          value={value.rating}
          onChange={setRating}
          onClear={() => setRating(null)}
        />
      </div>
      <p class="soft">
        {adds === null
          ? TOO_YOUNG
          : `Age ${value.age} gives ${adds ? signed(adds) : "no modifier"}, so the throw is ${formatRoll({ dice: 2, adds })}.`}
      </p>
    </Card>
  );
}
