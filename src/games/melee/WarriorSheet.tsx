import { MAX_NOTES } from "../../rules/fields";
import type { Warrior } from "../../rules/melee/schema";
import { Fold } from "../../ui/Card";
import { type SheetProps, setter, TYPING } from "../../ui/sheet";
import { TextField } from "../../ui/TextField";
import { BigNumbers } from "./BigNumbers";
import { NextStrike } from "./NextStrike";
import { Reach } from "./Reach";
import { HouseRulesFold, Setup } from "./Setup";
import { StoneTip } from "./StoneTip";
import { Strength } from "./Strength";
import { Weapons } from "./Weapons";
import "./melee.css";

export function WarriorSheet({ value, edit, editing }: SheetProps<Warrior>) {
  const card = { value, edit };
  const weapons = <Weapons {...card} editing={editing} />;
  const play = (
    <>
      <Strength {...card} />
      <Reach {...card} />
      <NextStrike {...card} />
    </>
  );
  return (
    <div class="columns">
      <div class="stack">
        <BigNumbers figure={value} rules={value.rules} />
        {editing ? <Setup {...card} /> : play}
        {editing && weapons}
      </div>
      <div class="stack">
        {editing && play}
        <StoneTip {...card} />
        {editing ? <HouseRulesFold {...card} /> : weapons}
        <Fold title="Notes" hint={value.notes && "written"}>
          <TextField
            label="Notes on this warrior"
            rows={4}
            max={MAX_NOTES}
            value={value.notes}
            onChange={setter(edit, TYPING)("notes", "Changed the notes")}
          />
        </Fold>
      </div>
    </div>
  );
}
