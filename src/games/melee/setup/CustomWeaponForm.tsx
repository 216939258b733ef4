import { formatRoll, parseRoll } from "../../../rules/dice";
import { changeWeapon, removeWeapon } from "../../../rules/melee/carried";
import { type CustomWeapon, type Figure, MAX_SCORE, MAX_TURNS_PER_SHOT } from "../../../rules/melee/schema";
import { MAX_EXTRA_HEXES } from "../../../rules/melee/weapons";
import { capitalise } from "../../../rules/text";
import { type Edit, type EditOptions, TYPING } from "../../../sheet/edit";
import { Choice, Switch } from "../../../ui/choices";
import { NumberField } from "../../../ui/NumberField";
import { ParsedField } from "../../../ui/ParsedField";
import { CustomDialog } from "./CustomDialog";

export const NEW_WEAPON: CustomWeapon = { name: "", damage: { dice: 1, adds: 0 }, st: 0 };

const TRAITS = {
  twoHanded: "Takes two hands",
  thrown: "May be thrown",
  stone: "Stone tip",
  dagger: "Counts as a dagger",
  pike: "Counts as a pike",
  crossbow: "Counts as a crossbow",
};

const KINDS = {
  hand: ["twoHanded", "thrown", "stone", "dagger"],
  pole: ["twoHanded", "thrown", "stone", "pike"],
  missile: ["twoHanded", "crossbow"],
} as const;

const kindOptions = (["hand", "pole", "missile"] as const).map((value) => ({
  value,
  label: capitalise(value),
}));
const reachOptions = Array.from({ length: MAX_EXTRA_HEXES + 1 }, (_, value) => ({
  value,
  label: `${value}`,
}));

/** Drops whatever the new kind has no field for, so nothing counts unseen. */
const asKind = (weapon: CustomWeapon, kind: keyof typeof KINDS): CustomWeapon => ({
  name: weapon.name,
  damage: weapon.damage,
  st: weapon.st,
  ...Object.fromEntries(KINDS[kind].filter((trait) => weapon[trait]).map((trait) => [trait, true])),
  ...(kind !== "hand" && { [kind]: true }),
});

type Props = {
  weapon: CustomWeapon;
  at: number;
  edit: Edit<Figure>;
  onDone: () => void;
  onClose: () => void;
};

export function CustomWeaponForm({ weapon, at, edit, onDone, onClose }: Props) {
  const slot = { at, id: "custom" } as const;
  const kind = weapon.missile ? "missile" : weapon.pole ? "pole" : "hand";
  const change = (what: string, make: (old: CustomWeapon) => CustomWeapon, options?: EditOptions) =>
    edit(
      `Changed the ${what} of weapon ${at + 1}`,
      (latest) => {
        const after = changeWeapon(latest, slot, (item) =>
          item.id === "custom" ? { ...item, custom: make(item.custom) } : item,
        );
        // The reach may have shrunk under an extended weapon.
        return !options && after.weapons[at]?.ready ? { ...after, extension: 0 } : after;
      },
      options,
    );
  const type =
    <K extends keyof CustomWeapon>(key: K, what: string) =>
    (value: CustomWeapon[K]) =>
      change(what, (old) => ({ ...old, [key]: value }), TYPING);
  return (
    <CustomDialog
      noun="weapon"
      name={weapon.name}
      onName={type("name", "name")}
      onRemove={() => edit("Removed a custom weapon", (latest) => removeWeapon(latest, slot))}
      onDone={onDone}
      onClose={onClose}
    >
      <div class="fields melee-gear-pairs">
        <ParsedField
          label="Damage"
          hint="Such as 1d+2 or 2−1"
          value={weapon.damage}
          format={formatRoll}
          parse={parseRoll}
          unfinished={/^[\p{Nd}\s]*(di?c?e?\s*6?)?\s*[\p{Pd}−+]?$/iu}
          onChange={type("damage", "damage")}
        />
        <NumberField
          label="ST needed"
          min={0}
          max={MAX_SCORE}
          value={weapon.st}
          onChange={type("st", "ST")}
        />
      </div>
      <Choice
        label="Kind"
        value={kind}
        options={kindOptions}
        onChange={(next) => change("kind", (old) => asKind(old, next))}
      />
      {kind === "pole" && (
        <Choice
          label="Extra hexes of reach"
          value={weapon.extraHexes ?? 0}
          options={reachOptions}
          onChange={(extraHexes) => change("reach", (old) => ({ ...old, extraHexes }))}
        />
      )}
      {kind === "missile" && (
        <div class="fields melee-gear-pairs">
          <NumberField
            label="Turns for a shot"
            min={1}
            max={MAX_TURNS_PER_SHOT}
            value={weapon.turnsPerShot ?? 1}
            onChange={type("turnsPerShot", "rate of fire")}
          />
          <NumberField
            label="Faster at adjDX"
            hint="0 for never"
            min={0}
            max={MAX_SCORE}
            value={weapon.fasterAt ?? 0}
            onChange={(fasterAt) =>
              change(
                "quick-shot adjDX",
                ({ fasterAt: _, ...old }) => (fasterAt ? { ...old, fasterAt } : old),
                TYPING,
              )
            }
          />
        </div>
      )}
      <div>
        {KINDS[kind].map((trait) => (
          <Switch
            key={trait}
            label={TRAITS[trait]}
            checked={Boolean(weapon[trait])}
            onChange={(on) => change("traits", (old) => ({ ...old, [trait]: on }))}
          />
        ))}
      </div>
    </CustomDialog>
  );
}
