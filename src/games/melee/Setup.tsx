import { armorOf, shieldOf } from "../../rules/melee/armor";
import { EDITIONS, type HouseRules } from "../../rules/melee/editions";
import { oddities, outfit } from "../../rules/melee/kit";
import { PEOPLE_IDS, peopleOf } from "../../rules/melee/peoples";
import { MAX_SCORE } from "../../rules/melee/schema";
import { capitalise } from "../../rules/text";
import { Card, Fold } from "../../ui/Card";
import { Choice, Select, Switch } from "../../ui/choices";
import { Note } from "../../ui/Note";
import { NumberField } from "../../ui/NumberField";
import { setter, TYPING } from "../../ui/sheet";
import { armorOptions, type CardProps, shieldOptions } from "./gear";

const peopleOptions = PEOPLE_IDS.map((value) => ({ value, label: peopleOf(value).name }));
const editionOptions = EDITIONS.map((value) => ({ value, label: capitalise(value) }));

export function Setup({ value, edit }: CardProps) {
  const set = setter(edit);
  const type = setter(edit, TYPING);
  return (
    <Card title="Warrior">
      <Select
        label="People"
        value={value.people}
        options={peopleOptions}
        onChange={(people) =>
          edit(`People: ${peopleOf(people).name}`, (latest) => outfit(latest, people, latest.rules))
        }
      />
      <small>{capitalise(peopleOf(value.people).era)}. Picking a people sets ST, DX and kit afresh.</small>
      <div class="fields melee-pairs">
        <NumberField
          label="ST"
          min={1}
          max={MAX_SCORE}
          value={value.st}
          onChange={type("st", "Changed ST")}
        />
        <NumberField
          label="DX"
          min={1}
          max={MAX_SCORE}
          value={value.dx}
          onChange={type("dx", "Changed DX")}
        />
        <Select
          label="Armour"
          value={value.armor}
          options={armorOptions(value.rules)}
          onChange={(id) => set("armor", `Armour: ${armorOf(id, value.rules).name}`)(id)}
        />
        <Select
          label="Shield"
          value={value.shield}
          options={shieldOptions}
          onChange={(id) => set("shield", `Shield: ${shieldOf(id).name}`)(id)}
        />
      </div>
      {oddities(value, value.rules).map((note) => (
        <Note key={note}>{note}</Note>
      ))}
    </Card>
  );
}

export function HouseRulesFold({ value: { rules }, edit }: CardProps) {
  const change = (changed: Partial<HouseRules>) =>
    edit("Changed the house rules", (latest) => ({ ...latest, rules: { ...latest.rules, ...changed } }));
  return (
    <Fold title="House rules" hint={`${rules.edition} edition`}>
      <Choice
        label="Edition"
        value={rules.edition}
        options={editionOptions}
        onChange={(edition) => change({ edition })}
      />
      {rules.edition === "classic" && (
        <Switch
          label="Chainmail costs 4 DX"
          hint="As in some classic printings"
          checked={rules.heavyMail}
          onChange={(heavyMail) => change({ heavyMail })}
        />
      )}
      <Switch
        label="Bronze breaks stone tips"
        hint="It counts as mail"
        checked={rules.bronzeBreaksStone}
        onChange={(bronzeBreaksStone) => change({ bronzeBreaksStone })}
      />
    </Fold>
  );
}
