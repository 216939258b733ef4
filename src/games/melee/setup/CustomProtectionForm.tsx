import type { Armor, Shield } from "../../../rules/melee/armor";
import { type Figure, MAX_GEAR_FIGURE } from "../../../rules/melee/schema";
import { Refusal } from "../../../rules/report";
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

type Props = { part: Part; gear: Armor | Shield; edit: Edit<Figure>; onClose: () => void };

export function CustomProtectionForm({ part, gear, edit, onClose }: Props) {
  const noun = NOUNS[part];
  const change = (
    what: string,
    make: (old: Shield & Partial<Armor>) => Partial<Armor>,
    options?: EditOptions,
  ) =>
    edit(
      `Changed the ${noun}'s ${what}`,
      (latest) => {
        const old = latest[part];
        if (typeof old === "string") throw new Refusal(`The custom ${noun} is no longer there.`);
        return { ...latest, [part]: make(old) };
      },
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
      onRemove={() => edit(`Removed the custom ${noun}`, (latest) => ({ ...latest, [part]: "none" }))}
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
    </CustomDialog>
  );
}
