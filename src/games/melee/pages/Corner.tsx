import { useState } from "preact/hooks";
import { formatRoll } from "../../../rules/dice";
import { readyWeapon } from "../../../rules/melee/carried";
import type { HouseRules } from "../../../rules/melee/editions";
import { newFigure } from "../../../rules/melee/kit";
import { PEOPLE_IDS, type PeopleId, peopleOf } from "../../../rules/melee/peoples";
import type { Figure, Warrior } from "../../../rules/melee/schema";
import { adjDX, hitsStopped } from "../../../rules/melee/stats";
import { capitalise, unsigned } from "../../../rules/text";
import { RecordPicker } from "../../../sheet/RecordPicker";
import { Select } from "../../../ui/choices";
import type { Chosen, Entrant } from "./useEntrant";

export const figureOf = (entrant: Entrant, rules: HouseRules): Figure =>
  typeof entrant === "string" ? newFigure(entrant, rules, peopleOf(entrant).name) : entrant;

const standard = PEOPLE_IDS.filter((id) => peopleOf(id).kit).map((value) => ({
  value,
  label: peopleOf(value).name,
}));

type Props = {
  label: string;
  entrant: Entrant;
  /** The entrant as he starts the duel. */
  figure: Figure;
  rules: HouseRules;
  onChange: (chosen: Chosen) => void;
};

export function Corner({ label, entrant, figure, rules, onChange }: Props) {
  const [picking, setPicking] = useState(false);
  const weapon = readyWeapon(figure, rules);
  const stored = typeof entrant !== "string";
  return (
    <div class="field">
      <div class="joined melee-corner">
        <Select<PeopleId | "stored">
          label={label}
          value={stored ? "stored" : entrant}
          options={stored ? [{ value: "stored", label: entrant.name }, ...standard] : standard}
          onChange={(id) => id !== "stored" && onChange(id)}
        />
        <button type="button" aria-label={`${label} from the library`} onClick={() => setPicking(true)}>
          Library
        </button>
      </div>
      <small>
        {weapon ? `${capitalise(weapon.name)} ${formatRoll(weapon.damage)}` : "No weapon he can use"} · ST{" "}
        {figure.st} · adjDX {unsigned(adjDX(figure, rules).value)} · stops{" "}
        {hitsStopped(figure, rules, "front").value}
      </small>
      {picking && (
        <RecordPicker<Warrior>
          title={label}
          kind="warrior"
          onClose={() => setPicking(false)}
          onPick={(warrior, record) => {
            onChange({ warrior, record });
            setPicking(false);
          }}
        />
      )}
    </div>
  );
}
