import type { Rules } from "../../../rules/traveller/schema";
import { withRules } from "../../../rules/traveller/uses/running";
import { Switch } from "../../../ui/choices";
import type { PsionProps } from "../props";
import { RatingEditor } from "../Rating";
import { TalentsEditor } from "../Talents";
import "./path.css";

export function PsionicsEditor(props: PsionProps) {
  const setRules = (rules: Rules) => props.edit("Change rules", (psion) => withRules(psion, rules));
  return (
    <>
      <div class="card">
        <Switch
          label="Plain Book 3"
          hint="The 1977 psionics, without Burke’s changes."
          checked={props.value.rules === "book3"}
          onChange={(on) => setRules(on ? "book3" : "burke")}
        />
      </div>
      <RatingEditor {...props} />
      <TalentsEditor {...props} />
    </>
  );
}
