import { armorOf, shieldOf } from "../../../rules/melee/armor";
import type { HouseRules } from "../../../rules/melee/editions";
import { oddities, outfit } from "../../../rules/melee/kit";
import { PEOPLE_IDS, type PeopleId, peopleOf } from "../../../rules/melee/peoples";
import { MAX_HITS, MAX_SCORE } from "../../../rules/melee/schema";
import { weaponName } from "../../../rules/melee/weapons";
import { capitalise, listOf } from "../../../rules/text";
import { setter, TYPING } from "../../../sheet/edit";
import { Card } from "../../../ui/Card";
import { Select } from "../../../ui/choices";
import { Note } from "../../../ui/Note";
import { NumberField } from "../../../ui/NumberField";
import type { FigureProps } from "../props";
import { Protection } from "./Protection";

const peopleOptions = PEOPLE_IDS.map((value) => ({ value, label: peopleOf(value).name }));

function describe(people: PeopleId, rules: HouseRules) {
  const { era, kit, skilledWith } = peopleOf(people);
  if (!kit) return `${capitalise(era)}.`;
  const names = [
    ...kit.armor.flatMap((id) => (id === "none" ? [] : armorOf(id, rules).name)),
    ...kit.shields.flatMap((id) => (id === "none" ? [] : shieldOf(id).name)),
    ...kit.weapons.map(weaponName),
  ];
  const skill = skilledWith ? ` +1 DX with a ${weaponName(skilledWith)}.` : "";
  return `${capitalise(era)}. Kit: ${listOf(names)}.${skill} Picking a people sets ST, DX and gear afresh.`;
}

export function FigureSetup({ figure, rules, edit }: FigureProps) {
  const type = setter(edit, TYPING);
  // A rider is a man: he cannot be an elephant with a crew of his own.
  const options = peopleOptions.filter(({ value }) => figure.mount === "none" || value !== "elephant");
  const pick = (people: PeopleId) =>
    edit(`People: ${peopleOf(people).name}`, (latest) => ({
      ...outfit(latest, people, rules),
      mount: latest.mount,
    }));
  return (
    <Card title="Warrior">
      <Select label="People" value={figure.people} options={options} onChange={pick} />
      <small>{describe(figure.people, rules)}</small>
      <div class="fields melee-gear-pairs">
        <NumberField
          label="ST"
          min={1}
          max={MAX_SCORE}
          value={figure.st}
          onChange={type("st", "Changed ST")}
        />
        <NumberField
          label="DX"
          min={1}
          max={MAX_SCORE}
          value={figure.dx}
          onChange={type("dx", "Changed DX")}
        />
      </div>
      <div class="fields melee-gear-pairs melee-gear-worn">
        <Protection part="armor" figure={figure} rules={rules} edit={edit} />
        <Protection part="shield" figure={figure} rules={rules} edit={edit} />
      </div>
      <NumberField
        label="Hits taken"
        min={0}
        max={MAX_HITS}
        value={figure.hits}
        onChange={type("hits", "Corrected the hits taken")}
      />
      {oddities(figure, rules).map((note) => (
        <Note key={note}>{note}</Note>
      ))}
    </Card>
  );
}
