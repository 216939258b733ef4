import { useState } from "preact/hooks";
import { ARMOR_IDS, armorOf, SHIELD_IDS, shieldOf } from "../../../rules/melee/armor";
import { isShieldSlung } from "../../../rules/melee/carried";
import { bearing, wearing } from "../../../rules/melee/compare";
import { named } from "../../../rules/melee/editions";
import { peopleOf } from "../../../rules/melee/peoples";
import type { Figure } from "../../../rules/melee/schema";
import { customGear } from "../../../rules/melee/spare";
import { capitalise } from "../../../rules/text";
import type { FigureProps } from "../props";
import { CustomProtectionForm, NOUNS, type Part, withCustomOn } from "./CustomProtectionForm";
import { GearPicker } from "./GearPicker";
import { GearText } from "./GearText";
import { protectionLine } from "./gear";

function choicesFor(part: Part, { figure, rules }: Omit<FigureProps, "edit">) {
  const { kit } = peopleOf(figure.people);
  return part === "armor"
    ? [...new Set([...(kit?.armor ?? []), ...ARMOR_IDS])].map((id) => ({
        id,
        gear: armorOf(id, rules),
        own: kit?.armor.includes(id),
        put: (on: Figure) => wearing(on, id),
      }))
    : SHIELD_IDS.map((id) => ({
        id,
        gear: shieldOf(id),
        own: kit?.shields.includes(id),
        put: (on: Figure) => bearing(on, id),
      }));
}

/** The armour or the shield: what he has, and the way to another. */
export function Protection({ part, figure, rules, edit }: FigureProps & { part: Part }) {
  const [open, setOpen] = useState<"picker" | "custom">();
  const close = () => setOpen(undefined);
  const noun = NOUNS[part];
  const title = capitalise(noun);
  const stored = figure[part];
  const made = customGear(figure, part);
  const custom = made && named(made, `custom ${noun}`);
  const worn = part === "armor" ? armorOf(figure.armor, rules) : shieldOf(figure.shield);
  const choices = [
    ...(custom
      ? [
          {
            id: typeof stored === "string" ? undefined : stored,
            gear: custom,
            own: true,
            put: (on: Figure) => withCustomOn(on, part),
          },
        ]
      : []),
    ...choicesFor(part, { figure, rules }),
  ];
  return (
    <>
      <button type="button" class="option" aria-haspopup="dialog" onClick={() => setOpen("picker")}>
        <small>{title}</small> <GearText name={worn.name} line={protectionLine(worn)} />
      </button>
      {open === "picker" && (
        <GearPicker
          title={title}
          figure={figure}
          rules={rules}
          onClose={close}
          custom={{
            label: custom ? `Change ${custom.name}` : `Make your own ${noun}`,
            open: () => setOpen("custom"),
          }}
          offers={choices.map(({ id, gear, own, put }) => ({
            name: gear.name,
            line: protectionLine(gear),
            own,
            tag: gear === custom && "custom",
            current: id === stored,
            after: put(figure),
            warning:
              part === "shield" &&
              isShieldSlung(put(figure), rules) &&
              "Slung while his weapon takes two hands.",
            pick: () => edit(`${title}: ${gear.name}`, put),
          }))}
        />
      )}
      {open === "custom" && <CustomProtectionForm part={part} figure={figure} edit={edit} onClose={close} />}
    </>
  );
}
