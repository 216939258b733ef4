import { MAX_NAME } from "../../../../rules/fields";
import { formatSkill } from "../../../../rules/traveller/character/skills";
import { newBelt } from "../../../../rules/traveller/character/zentag";
import { holding, inHandOf, suitsOf, weaponsOf, wornBy } from "../../../../rules/traveller/combat/arms";
import { amend, fighterOf, nameOf } from "../../../../rules/traveller/firefight/fighters";
import { removeFighter } from "../../../../rules/traveller/firefight/joining";
import type { Fighter, Firefight } from "../../../../rules/traveller/firefight/schema";
import type { Psion } from "../../../../rules/traveller/schema";
import { armedWith, cladIn, statLine } from "../../../../rules/traveller/squads/kit";
import { type Edit, type EditOptions, TYPING } from "../../../../sheet/edit";
import { Select, Switch } from "../../../../ui/choices";
import { Dialog } from "../../../../ui/Dialog";
import { TextField } from "../../../../ui/TextField";
import { ARMOR_OPTIONS, WEAPON_OPTIONS } from "../../arms/options";
import { Sight } from "../Sight";

type Props = { fight: Firefight; edit: Edit<Firefight>; fighter: Fighter; onClose: () => void };
type Gear = { label: string; take: (sheet: Psion) => Psion };

/** One fighter as he is set up. The labels name nobody, since he may be unrevealed now or later. */
export function FighterForm({ fight, edit, fighter, onClose }: Props) {
  const { id, sheet } = fighter;
  const change = (label: string, make: (sheet: Psion) => Psion, options?: EditOptions) =>
    edit(label, (latest) => amend(latest, id, { sheet: make(fighterOf(latest, id).sheet) }), options);
  /** What he carries, and then whatever else the list can issue him. */
  function picker(label: string, value: string, own: Gear[], listed: Gear[]) {
    const all = [...own, ...listed].filter(
      (each, at, list) => list.findIndex(({ label }) => label === each.label) === at,
    );
    return (
      <Select
        label={label}
        value={value}
        options={all.map((each) => ({
          value: each.label,
          label: own.includes(each) ? each.label : `Issue: ${each.label}`,
        }))}
        onChange={(to) =>
          change(
            `Changed a fighter’s ${label.toLowerCase()}`,
            (latest) => all.find((each) => each.label === to)?.take(latest) ?? latest,
          )
        }
      />
    );
  }
  const [bare, ...suits] = ARMOR_OPTIONS.map(
    ({ value, label }): Gear => ({ label, take: (latest) => cladIn(latest, value) }),
  );
  return (
    <Dialog title={nameOf(fighter)} onClose={onClose}>
      <p>
        {statLine(sheet, fighter.player)}
        <br />
        <small>
          {[sheet.career, sheet.rank, ...sheet.skills.map(formatSkill)].filter(Boolean).join(", ")}
        </small>
      </p>
      <TextField
        label="Fighter’s name"
        max={MAX_NAME}
        value={sheet.name}
        onChange={(name) => change("Renamed a fighter", (latest) => ({ ...latest, name }), TYPING)}
      />
      <div class="fields">
        {picker(
          "Weapon",
          inHandOf(sheet).name,
          weaponsOf(sheet).map(({ name }) => ({ label: name, take: (latest) => holding(latest, name) })),
          WEAPON_OPTIONS.map(({ value, label }) => ({
            label,
            take: (latest) => armedWith(latest, { id: value }, fight.house),
          })),
        )}
        {picker(
          "Armour",
          wornBy(sheet)?.name ?? bare?.label ?? "",
          [
            ...suitsOf(sheet).map(
              ({ name }): Gear => ({ label: name, take: (latest) => ({ ...latest, wearing: name }) }),
            ),
            ...(bare ? [bare] : []),
          ],
          suits,
        )}
      </div>
      {(sheet.belt || !fighter.source) && (
        <Switch
          label="Shield belt on"
          hint="It stops the wearer’s own bullets too."
          checked={sheet.belt?.mode === "shield"}
          onChange={(on) =>
            change("Switched a belt", (latest) => ({
              ...latest,
              belt: { ...(latest.belt ?? newBelt()), mode: on ? "shield" : "off" },
            }))
          }
        />
      )}
      <Switch
        label="A player’s character"
        hint="Has level 0 in every weapon, places wounds by hand, and never has to flee."
        checked={fighter.player}
        onChange={(player) => edit("Changed who plays a fighter", (latest) => amend(latest, id, { player }))}
      />
      <Sight fighter={fighter} edit={edit} />
      <button
        type="button"
        onClick={() => edit("Removed a fighter", (latest) => removeFighter(latest, id)).ok && onClose()}
      >
        Remove from the fight
      </button>
    </Dialog>
  );
}
