import type { Psion } from "../../../rules/traveller/schema";
import { Switch } from "../../../ui/choices";
import { type SheetProps, setter } from "../../../ui/sheet";
import { RatingEditor } from "../Rating";
import { TalentsEditor } from "../Talents";
import "./path.css";

export function PsionicsEditor(props: SheetProps<Psion>) {
  const setRules = setter(props.edit)("rules", "Change rules");
  return (
    <>
      <RatingEditor {...props} />
      <TalentsEditor {...props} />
      <div class="card">
        <Switch
          label="Plain Book 3"
          hint="The 1977 psionics, without Burke’s changes."
          checked={props.value.rules === "book3"}
          onChange={(on) => setRules(on ? "book3" : "burke")}
        />
      </div>
    </>
  );
}
