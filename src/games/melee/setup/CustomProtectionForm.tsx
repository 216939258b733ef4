import type { Armor, Shield } from "../../../rules/melee/armor";
import { bearing, wearing } from "../../../rules/melee/compare";
import { type Figure, MAX_GEAR_FIGURE } from "../../../rules/melee/schema";
import { customGear, withCustomGear } from "../../../rules/melee/spare";
import { type Edit, type EditOptions, TYPING } from "../../../sheet/edit";
import { Choice } from "../../../ui/choices";
import { NumberField } from "../../../ui/NumberField";
import { CustomDialog } from "./CustomDialog";

export const NOUNS = { armor: "armour", shield: "shield" };
export type Part = keyof typeof NOUNS;

const metalOptions = [
  { value: "none", label: "Never" },
  { value: "mail", label: "As mail" },
  { value: "plate", label: "As plate" },
] as const;

const BLANKS = { armor: { name: "", stops: 1, dx: -1, ma: 10 }, shield: { name: "", stops: 1, dx: 0 } };

const gearOf = (figure: Figure, part: Part): Armor | Shield => customGear(figure, part) ?? BLANKS[part];

/** Puts on his custom armour or shield. */
export const withCustomOn = (figure: Figure, part: Part) =>
  part === "armor" ? wearing(figure, gearOf(figure, part) as Armor) : bearing(figure, gearOf(figure, part));

type Props = { part: Part; figure: Figure; edit: Edit<Figure>; onClose: () => void };

export function CustomProtectionForm({ part, figure, edit, onClose }: Props) {
  const gear = gearOf(figure, part);
  const worn = typeof figure[part] !== "string";
  const noun = NOUNS[part];
  const change = (
    what: string,
    make: (old: Shield & Partial<Armor>) => Shield & Partial<Armor>,
    options?: EditOptions,
  ) =>
    edit(
      `Changed the ${noun}'s ${what}`,
      (latest) => withCustomGear(latest, part, make(gearOf(latest, part))),
      options,
    );
  const type = (what: string, changed: Partial<Armor>) =>
    change(what, (old) => ({ ...old, ...changed }), TYPING);
  const number = (label: string, key: "stops" | "dx" | "ma", value: number, hint?: string) => (
    <NumberField
      label={label}
      hint={hint}
      min={key === "dx" ? -MAX_GEAR_FIGURE : 0}
      max={MAX_GEAR_FIGURE}
      value={value}
      onChange={(typed) => type(label, { [key]: typed })}
    />
  );
  return (
    <CustomDialog
      noun={noun}
      name={gear.name}
      onName={(name) => type("name", { name })}
      onRemove={() => edit(`Removed the custom ${noun}`, (latest) => withCustomGear(latest, part))}
      onDone={() => worn || edit(`Took up the custom ${noun}`, (latest) => withCustomOn(latest, part))}
      onClose={onClose}
    >
      <div class="fields melee-gear-pairs">
        {number("Hits stopped", "stops", gear.stops)}
        {number("DX change", "dx", gear.dx, "A penalty is a minus")}
        {"ma" in gear && number("MA", "ma", gear.ma)}
      </div>
      {"ma" in gear && (
        <Choice
          label="Breaks stone tips"
          value={gear.metal ?? "none"}
          options={metalOptions}
          onChange={(metal) =>
            change("metal", ({ metal: _, ...old }) => (metal === "none" ? old : { ...old, metal }))
          }
        />
      )}
      {!worn && <small>Done gives it to him. Until then he keeps the {noun} that he has.</small>}
    </CustomDialog>
  );
}
