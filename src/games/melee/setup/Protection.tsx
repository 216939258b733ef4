import { useState } from "preact/hooks";
import { ARMOR_IDS, armorOf, SHIELD_IDS, shieldOf } from "../../../rules/melee/armor";
import { isShieldSlung } from "../../../rules/melee/carried";
import { bearing, wearing } from "../../../rules/melee/compare";
import { peopleOf } from "../../../rules/melee/peoples";
import type { Figure } from "../../../rules/melee/schema";
import { capitalise } from "../../../rules/text";
import type { FigureProps } from "../props";
import { CustomProtectionForm, NOUNS, type Part } from "./CustomProtectionForm";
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
  const custom = typeof stored === "string" ? undefined : stored;
  const worn = part === "armor" ? armorOf(figure.armor, rules) : shieldOf(figure.shield);
  const openCustom = () => {
    if (!custom)
      edit(`Made custom ${noun}`, (latest) =>
        part === "armor"
          ? wearing(latest, { name: "", stops: 1, dx: -1, ma: 10 })
          : bearing(latest, { name: "", stops: 1, dx: 0 }),
      );
    setOpen("custom");
  };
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
          custom={{ label: custom ? `Change ${worn.name}` : `Make your own ${noun}`, open: openCustom }}
          offers={choicesFor(part, { figure, rules }).map(({ id, gear, own, put }) => ({
            name: gear.name,
            line: protectionLine(gear),
            own,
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
      {open === "custom" && custom && (
        <CustomProtectionForm part={part} gear={custom} edit={edit} onClose={close} />
      )}
    </>
  );
}
