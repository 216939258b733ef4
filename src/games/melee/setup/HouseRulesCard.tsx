import { EDITIONS, type HouseRules, STANDARD_RULES } from "../../../rules/melee/editions";
import { capitalise } from "../../../rules/text";
import { type Edit, setter, TYPING } from "../../../sheet/edit";
import { Fold } from "../../../ui/Card";
import { Choice, Switch } from "../../../ui/choices";
import { NumberField } from "../../../ui/NumberField";

const editionOptions = EDITIONS.map((value) => ({ value, label: capitalise(value) }));

export function HouseRulesCard({ rules, edit }: { rules: HouseRules; edit: Edit<HouseRules> }) {
  const set = setter(edit);
  const toggle = (key: "heavyMail" | "bronzeBreaksStone", label: string, hint: string) => (
    <Switch
      label={label}
      hint={hint}
      checked={rules[key]}
      onChange={(on) => set(key, `${label}: ${on ? "on" : "off"}`)(on)}
    />
  );
  return (
    <Fold title="House rules" hint={`${rules.edition} edition`}>
      <Choice
        label="Edition"
        value={rules.edition}
        options={editionOptions}
        onChange={(edition) => set("edition", `Edition: ${edition}`)(edition)}
      />
      <small>The historical peoples were written for classic. Legacy is the edition in print.</small>
      {rules.edition === "classic" &&
        toggle("heavyMail", "Chainmail costs 4 DX", "As in some classic printings")}
      {toggle("bronzeBreaksStone", "Bronze breaks stone tips", "It counts as mail")}
      <NumberField
        label="DX lost shooting at a foe kneeling behind a body"
        hint={`The usual ${STANDARD_RULES.kneelingCover} is unconfirmed: check your rulebook.`}
        min={0}
        max={9}
        value={rules.kneelingCover}
        onChange={setter(edit, TYPING)("kneelingCover", "Changed the cover for kneeling")}
      />
    </Fold>
  );
}
