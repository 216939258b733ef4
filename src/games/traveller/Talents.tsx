import { capitalise } from "../../rules/text";
import { levelOf, MAX_RATING, talentsUnder, withLevel } from "../../rules/traveller/talents";
import { whyUntrainable } from "../../rules/traveller/training";
import { correction } from "../../rules/traveller/uses/corrections";
import { TYPING } from "../../sheet/edit";
import { Card } from "../../ui/Card";
import { NumberField } from "../../ui/NumberField";
import type { PathProps } from "./path/parts";
import { TalentOrder } from "./path/TalentOrder";
import type { PsionProps } from "./props";
import { RollButton } from "./RollButton";

export function TalentsEditor({ value, edit, act }: PsionProps) {
  const untrainable = whyUntrainable(value);
  const replaces = Object.keys(value.talents).length > 0;
  return (
    <Card
      title="Talents"
      aside={
        <RollButton disabled={Boolean(untrainable)} onClick={() => act("rollTalents", {})}>
          {replaces ? "Replace talents" : "Roll talents"}
        </RollButton>
      }
    >
      <p class="soft">
        {untrainable ??
          `${replaces ? "A new roll replaces every talent here, and its level" : "Roll them, or set each level"}. Level 0 is no talent.`}
      </p>
      <TalentFields value={value} edit={edit} />
      {value.rules === "book3" && !untrainable && (
        <details>
          <summary class="path-more">Order of the throws</summary>
          <TalentOrder value={value} edit={edit} />
        </details>
      )}
    </Card>
  );
}

export function TalentFields({ value, edit, suffix = "" }: Omit<PathProps, "act"> & { suffix?: string }) {
  return (
    <div class="path-fields">
      {talentsUnder(value.rules).map((talent) => {
        const typed = value.talents[talent] ?? 0;
        const level = levelOf(value, talent);
        return (
          <NumberField
            key={talent}
            label={capitalise(talent) + suffix}
            min={0}
            max={MAX_RATING}
            value={typed}
            hint={typed > level ? `Counts as ${level}: no level is above the rating.` : undefined}
            onChange={(next) =>
              edit(
                `Change ${talent}`,
                correction((latest) => withLevel(latest, talent, next)),
                TYPING,
              )
            }
          />
        );
      })}
    </div>
  );
}
