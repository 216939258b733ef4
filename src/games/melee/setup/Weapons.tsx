import { useState } from "preact/hooks";
import { addWeapon, heldBy, isShieldSlung } from "../../../rules/melee/carried";
import { wielding } from "../../../rules/melee/compare";
import { peopleOf } from "../../../rules/melee/peoples";
import type { Figure } from "../../../rules/melee/schema";
import { WEAPON_IDS, weaponName } from "../../../rules/melee/weapons";
import { Card } from "../../../ui/Card";
import { Icon } from "../../../ui/Icon";
import type { FigureProps } from "../props";
import { CustomWeaponForm, NEW_WEAPON } from "./CustomWeaponForm";
import { GearPicker, type Offer } from "./GearPicker";
import { type GearProps, ShieldRow, WeaponRow } from "./GearRows";
import { tooHeavy } from "./GearText";
import { dotted, weaponLine } from "./gear";

const BY_NAME = WEAPON_IDS.toSorted((a, b) => weaponName(a).localeCompare(weaponName(b), "en"));

function offers({ figure, rules, edit }: FigureProps): Offer[] {
  const own = peopleOf(figure.people).kit?.weapons ?? [];
  return [...new Set([...own, ...BY_NAME])].map((id) => {
    const weapon = heldBy(figure, id, rules);
    const after = wielding(figure, id);
    return {
      name: weapon.name,
      line: dotted(weaponLine(weapon), isShieldSlung(after, rules) && "slings the shield"),
      after,
      own: own.includes(id),
      tag: figure.weapons.some((item) => item.id === id) && "carried",
      warning: tooHeavy(figure, weapon),
      pick: () => edit(`Added the ${weapon.name}`, (latest) => addWeapon(latest, id)),
    };
  });
}

type Props = GearProps & {
  editing: boolean;
  /** Whether a weapon can be added. Left out, it can while editing or unarmed. */
  adds?: boolean;
};

export function Weapons({ editing, adds, ...props }: Props) {
  const { figure, rules, edit } = props;
  /** The picker, or the place in the list of the custom weapon being changed. */
  const [open, setOpen] = useState<"picker" | number>();
  const close = () => setOpen(undefined);
  const changing = typeof open === "number" ? figure.weapons[open] : undefined;
  // A new weapon is added by its first change, or by Done, so closing an untouched form leaves nothing.
  const made = (latest: Figure) => (open === latest.weapons.length ? addWeapon(latest, NEW_WEAPON) : latest);
  return (
    <Card title="Weapons">
      <ul class="list melee-gear-list">
        {figure.weapons.map((item, at) => (
          <WeaponRow
            key={`${at}-${item.id}`}
            {...props}
            item={item}
            at={at}
            editing={editing}
            onChange={() => setOpen(at)}
          />
        ))}
        {figure.shield !== "none" && <ShieldRow {...props} />}
      </ul>
      {adds === false && !figure.weapons.length && <small>He carries no weapon. Add one under Edit.</small>}
      {(adds ?? (editing || !figure.weapons.length)) && (
        <button type="button" onClick={() => setOpen("picker")}>
          <Icon name="plus" />
          Add a weapon
        </button>
      )}
      {open === "picker" && (
        <GearPicker
          title="Add a weapon"
          figure={figure}
          rules={rules}
          offers={offers(props)}
          custom={{ label: "Make your own weapon", open: () => setOpen(figure.weapons.length) }}
          onClose={close}
        />
      )}
      {typeof open === "number" && (!changing || changing.id === "custom") && (
        <CustomWeaponForm
          weapon={changing?.custom ?? NEW_WEAPON}
          at={open}
          edit={(label, change, options) => edit(label, (latest) => change(made(latest)), options)}
          onDone={() => changing || edit("Made a custom weapon", made)}
          onClose={close}
        />
      )}
    </Card>
  );
}
