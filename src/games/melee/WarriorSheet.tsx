import { useState } from "preact/hooks";
import type { warriorActions } from "../../rules/melee/actions";
import type { Figure, Warrior } from "../../rules/melee/schema";
import { adjDX } from "../../rules/melee/stats";
import { stateOf } from "../../rules/melee/wounds";
import { editPart } from "../../sheet/edit";
import type { SheetProps } from "../../sheet/kind";
import { Notes } from "../../sheet/Notes";
import { useRecords } from "../../sheet/records";
import { lazy } from "../../ui/lazy";
import { Steady } from "../../ui/Steady";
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

const CopyOut = lazy(async () => (await import("./text/CopyOut")).CopyOut);
const FightTheApp = lazy(async () => (await import("./arena/setup/FightTheApp")).FightTheApp);

function FightOffer({ warrior }: { warrior: Warrior }) {
  const { id } = useRecords();
  const [open, setOpen] = useState(false);
  if (!id) return null;
  return (
    <>
      <button type="button" class="melee-challenge" onClick={() => setOpen(true)}>
        Fight the app on a map
      </button>
      {open && <FightTheApp warrior={warrior} id={id} onClose={() => setOpen(false)} />}
    </>
  );
}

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
  const state = stateOf(value, rules);
  const rest = () => act("rest", {});
  // A blow changes the cards of gear and experience only through adjDX, or by putting him out of the fight.
  const { hits: _, turn: __, reeling: ___, guard: ____, ...lasting } = value;
  const unshaken = [lasting, adjDX(value, rules).value, state, editing, edit, act];
  const numbers = <BigNumbers figure={value} rules={rules} />;
  const weapons = <Weapons {...props} editing={editing} adds={editing} />;
  const strength = (
    <Strength {...props} numbers={!editing && numbers}>
      <button type="button" class="quiet" onClick={() => act("nextTurn", {})}>
        Next turn
      </button>
      <button type="button" class="quiet" onClick={rest}>
        Rest
      </button>
    </Strength>
  );
  return (
    <div class={editing ? "columns" : "columns melee-play"}>
      {editing ? (
        <div class="stack">
          {numbers}
          <FigureSetup {...props} />
          {weapons}
          <HouseRulesCard rules={rules} edit={editRules} />
        </div>
      ) : (
        <div class="stack">
          {strength}
          <Crew {...props} act={act} />
          <Steady by={unshaken}>
            <Reach {...props} />
          </Steady>
        </div>
      )}
      <div class="stack">
        {editing && strength}
        <Steady by={unshaken}>
          {editing ? <Reach {...props} /> : weapons}
          {state !== "dead" && <StoneTip {...props} />}
        </Steady>
        {!editing && state === "fighting" && <FightOffer warrior={value} />}
        <Stance {...props} />
        <Steady by={unshaken}>
          <Experience figure={value} edit={editFigure} />
          <Notes value={value} edit={edit} about="warrior" />
        </Steady>
        {editing && <Crew {...props} act={act} editing />}
        <CopyOut warrior={value} />
      </div>
      <LoneAttack
        figure={value}
        rules={rules}
        act={act}
        instead={
          state === "fighting" ? undefined : { label: state === "dead" ? "Revive" : "Recover", onClick: rest }
        }
      />
    </div>
  );
}
