import { MAX_NAME } from "../../../rules/fields";
import { accept, parseWhole, reject, tidy } from "../../../rules/text";
import { ACT_LABELS } from "../../../rules/traveller/character/labels";
import type { Item } from "../../../rules/traveller/character/schema";
import { countShots } from "../../../rules/traveller/character/shots";
import { armorOf, weaponOf } from "../../../rules/traveller/combat/arms";
import { COLUMN_NAMES, limitsOf } from "../../../rules/traveller/combat/listed";
import { type Changeable, changeableOf, reworked, withNumber } from "../../../rules/traveller/combat/madeUp";
import type { Weapon } from "../../../rules/traveller/combat/schema";
import { isGun, numbersFor, rowOf, skillNameOf, suitsAlloy } from "../../../rules/traveller/combat/weapons";
import type { Psion } from "../../../rules/traveller/schema";
import { type Edit, TYPING } from "../../../sheet/edit";
import { Select, Switch } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { NumberField } from "../../../ui/NumberField";
import { ParsedField } from "../../../ui/ParsedField";
import { TextField } from "../../../ui/TextField";
import { ARMOR_OPTIONS, WEAPON_OPTIONS } from "./options";

const KINDS = [
  { value: "", label: "Plain gear", weapon: null, armor: null },
  ...WEAPON_OPTIONS.map((option) => ({ ...option, weapon: { id: option.value }, armor: null })),
  ...ARMOR_OPTIONS.map((option) => ({ ...option, weapon: null, armor: { id: option.value } })),
];

function parseName(text: string) {
  const name = tidy(text);
  return name && name.length <= MAX_NAME
    ? accept(name)
    : reject(`Give it a name of up to ${MAX_NAME} characters.`);
}

type Props = { value: Psion; edit: Edit<Psion>; at: number; onClose: () => void };

/** Says what a line of gear counts as, and changes its numbers. */
export function ItemDialog({ value, edit, at, onClose }: Props) {
  const item = value.gear[at];
  if (!item) return null;
  const weapon = weaponOf(item);
  const armor = armorOf(item);
  const set = (what: string, change: Partial<Item>) =>
    edit(`Item ${at + 1}: ${what}`, (latest) => reworked(latest, at, item.name, change), TYPING);
  function number(own: Weapon, column: Changeable) {
    const listed = numbersFor({ id: own.id }, value.combatHouse)[column];
    const { min, max } = limitsOf(column);
    return (
      <ParsedField<number | null>
        key={column}
        label={COLUMN_NAMES[column]}
        placeholder={String(listed ?? "no attack")}
        inputMode={min < 0 ? "text" : "numeric"}
        value={own.changes?.[column] ?? null}
        format={(typed) => String(typed ?? "")}
        parse={(text) => (text.trim() ? parseWhole(text, min, max) : accept(null))}
        unfinished={/^[-+−]$/}
        onChange={(typed) =>
          set(COLUMN_NAMES[column], { weapon: withNumber(own, column, typed ?? undefined) })
        }
      />
    );
  }
  return (
    <Dialog title="Weapon or armour" onClose={onClose}>
      <div class="fields">
        {/* The old name may be all that said what it is, so that is written down with the new one. */}
        <ParsedField
          label="Called"
          value={item.name}
          format={String}
          parse={parseName}
          unfinished={/^\s*$/}
          onChange={(name) => set("name", { name, ...(weapon && { weapon }), ...(armor && { armor }) })}
        />
        <Select
          label="Counts as"
          value={weapon?.id ?? armor?.id ?? ""}
          options={KINDS}
          onChange={(id) => {
            const kind = KINDS.find((each) => each.value === id);
            set("what it counts as", { weapon: kind?.weapon, armor: kind?.armor });
          }}
        />
      </div>
      {armor && (
        <NumberField
          label="Extra DM to hit its wearer"
          min={-20}
          max={20}
          value={armor.dm ?? 0}
          onChange={(dm) => set("DM", { armor: { ...armor, dm } })}
        />
      )}
      {weapon && (
        <>
          <div class="fields arms-fields">
            {suitsAlloy(weapon.id) && (
              <Switch
                label="Zentag alloy"
                checked={Boolean(weapon.alloy)}
                onChange={(alloy) => set("alloy", { weapon: { ...weapon, alloy } })}
              />
            )}
            <TextField
              label="Skill"
              max={MAX_NAME}
              placeholder={skillNameOf(rowOf(weapon.id))}
              value={weapon.skill ?? ""}
              onChange={(skill) => set("skill", { weapon: { ...weapon, skill } })}
            />
            {isGun(weapon.id) && (
              <NumberField
                label="Shots spent"
                min={0}
                max={numbersFor(weapon).shots}
                value={item.fired ?? 0}
                onChange={(fired) =>
                  edit(ACT_LABELS.countShots, (latest) => countShots(latest, at, item.name, fired), TYPING)
                }
              />
            )}
          </div>
          <small>An empty box keeps the list’s number.</small>
          <div class="fields arms-fields">
            {changeableOf(weapon.id).map((column) => number(weapon, column))}
          </div>
        </>
      )}
    </Dialog>
  );
}
