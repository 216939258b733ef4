import type { warriorActions } from "../../rules/melee/actions";
import type { Figure, Warrior } from "../../rules/melee/schema";
import { nextTurn, rest } from "../../rules/melee/turn";
import { report } from "../../rules/report";
import { editPart } from "../../sheet/edit";
import type { SheetProps } from "../../sheet/kind";
import { Notes } from "../../sheet/Notes";
import { BigNumbers } from "./BigNumbers";
import { Crew } from "./Crew";
import { LoneAttack } from "./LoneAttack";
import { actAt } from "./props";
import { Reach } from "./Reach";
import { Stance } from "./Stance";
import { StoneTip } from "./StoneTip";
import { Strength } from "./Strength";
import { Experience } from "./setup/Experience";
import { FigureSetup } from "./setup/FigureSetup";
import { HouseRulesCard } from "./setup/HouseRulesCard";
import { Weapons } from "./setup/Weapons";
import "./melee.css";

export function WarriorSheet({ value, edit, act, editing }: SheetProps<Warrior, typeof warriorActions>) {
  const { rules } = value;
  const editFigure = editPart<Warrior, Figure>(
    edit,
    (whole) => whole,
    (whole, figure) => ({ ...figure, rules: whole.rules, notes: whole.notes }),
  );
  const editRules = editPart(
    edit,
    (whole) => whole.rules,
    (whole, changed) => ({ ...whole, rules: changed }),
  );
  const props = { figure: value, rules, edit: editFigure, act: actAt(act, {}) };
  const weapons = <Weapons {...props} editing={editing} />;
  const play = (
    <>
      <Strength {...props}>
        <button
          type="button"
          onClick={() => edit("Next turn", (latest) => report(nextTurn(latest), "Next turn."))}
        >
          Next turn
        </button>
        <button
          type="button"
          onClick={() =>
            edit("Rest", (latest) => report(rest(latest), "Rested: wounds healed and gear picked up."))
          }
        >
          Rest
        </button>
      </Strength>
      <LoneAttack figure={value} rules={rules} act={act} />
    </>
  );
  return (
    <div class="columns">
      <div class="stack">
        <BigNumbers figure={value} rules={rules} />
        {editing ? <FigureSetup {...props} /> : play}
        {editing && weapons}
        {!editing && <Crew {...props} act={act} />}
        {editing && <HouseRulesCard rules={rules} edit={editRules} />}
      </div>
      <div class="stack">
        {editing && play}
        <Reach {...props} />
        {!editing && weapons}
        <StoneTip {...props} />
        <Stance {...props} />
        <Experience figure={value} edit={editFigure} />
        <Notes value={value} edit={edit} about="warrior" />
        {editing && <Crew {...props} act={act} editing />}
      </div>
    </div>
  );
}
