import { useState } from "preact/hooks";
import {
  addWeapon,
  heldBy,
  isShieldSlung,
  isStrongEnough,
  makeReady,
  mend,
  removeWeapon,
} from "../../rules/melee/carried";
import { peopleOf } from "../../rules/melee/peoples";
import type { Warrior } from "../../rules/melee/schema";
import { WEAPON_IDS, type WeaponId, weaponName } from "../../rules/melee/weapons";
import { capitalise } from "../../rules/text";
import { Card } from "../../ui/Card";
import { Dialog } from "../../ui/Dialog";
import { Icon, IconButton } from "../../ui/Icon";
import { Note } from "../../ui/Note";
import { type CardProps, weaponLine } from "./gear";

const BY_NAME = WEAPON_IDS.toSorted((a, b) => weaponName(a).localeCompare(weaponName(b), "en"));

function WeaponText({ warrior, id, broken }: { warrior: Warrior; id: WeaponId; broken?: boolean }) {
  const weapon = heldBy(warrior, id, warrior.rules);
  return (
    <span class="melee-weapon">
      <b>{capitalise(weapon.name)}</b> {broken && <span class="tag danger">Broken</span>}{" "}
      {!isStrongEnough(warrior, weapon) && <span class="tag danger">Too heavy</span>}{" "}
      <small>{weaponLine(weapon)}</small>
    </span>
  );
}

export function Weapons({ value, edit, editing }: CardProps & { editing: boolean }) {
  const [adding, setAdding] = useState(false);
  const own = peopleOf(value.people).kit?.weapons ?? [];
  const add = (id: WeaponId) => {
    setAdding(false);
    edit(`Added the ${weaponName(id)}`, (latest) => addWeapon(latest, id));
  };
  return (
    <Card title="Weapons">
      <ul class="list">
        {value.weapons.map(({ id, ready, broken }, at) => {
          const name = weaponName(id);
          const act = (done: string, rule: typeof mend) => () =>
            edit(`${done} the ${name}`, (latest) => rule(latest, { at, id }));
          return (
            <li class="row" key={`${at}-${id}`}>
              <WeaponText warrior={value} id={id} broken={broken} />
              {broken ? (
                <button type="button" aria-label={`Mend ${name}`} onClick={act("Mended", mend)}>
                  Mend
                </button>
              ) : (
                <button
                  type="button"
                  aria-label={`Ready ${name}`}
                  aria-pressed={ready}
                  onClick={ready ? undefined : act("Readied", makeReady)}
                >
                  {ready && <Icon name="check" />}Ready
                </button>
              )}
              {editing && (
                <IconButton icon="bin" label={`Remove ${name}`} onClick={act("Removed", removeWeapon)} />
              )}
            </li>
          );
        })}
      </ul>
      {isShieldSlung(value, value.rules) && <Note>Both hands are full, so the shield is slung.</Note>}
      {(editing || !value.weapons.length) && (
        <button type="button" onClick={() => setAdding(true)}>
          <Icon name="plus" />
          Add a weapon
        </button>
      )}
      {adding && (
        <Dialog title="Add a weapon" onClose={() => setAdding(false)}>
          {[...new Set([...own, ...BY_NAME])].map((id) => (
            <button type="button" class="option" key={id} onClick={() => add(id)}>
              <WeaponText warrior={value} id={id} />
            </button>
          ))}
        </Dialog>
      )}
    </Card>
  );
}
