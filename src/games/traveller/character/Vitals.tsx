import { useState } from "preact/hooks";
import { capitalise, plural, signed } from "../../../rules/text";
import {
  canAct,
  conditionOf,
  hoursAsleep,
  isDead,
  isHurt,
  tranceOf,
} from "../../../rules/traveller/character/condition";
import { burdenOf } from "../../../rules/traveller/character/load";
import {
  closeFight,
  hoursInComa,
  isKnockedOut,
  outlookOf,
} from "../../../rules/traveller/character/recovery";
import { currentOf, isPhysical, shortName } from "../../../rules/traveller/character/wounds";
import { formatCharge } from "../../../rules/traveller/character/zentag";
import { MAX_WAIT } from "../../../rules/traveller/path/clock";
import { CHARACTERISTICS, characteristicName, titleOf } from "../../../rules/traveller/upp";
import { stop } from "../../../rules/traveller/uses/running";
import { MainAction, NextAct, SideAction } from "../../../ui/bar";
import { Counter } from "../../../ui/Counter";
import { Stat } from "../../../ui/Stat";
import { faceOf } from "../faces";
import type { PsionProps } from "../props";
import { Placing } from "./Placing";
import { ThrowDialog } from "./ThrowDialog";
import { HealDialog, WoundDialog } from "./Wounds";

export const Unplaced = ({ value, edit }: PsionProps) => (
  <NextAct>
    <Placing value={value} edit={edit} />
  </NextAct>
);

type Opened = "throw" | "wound" | "heal";

/** The main button throws, or for one who cannot act, brings her round. */
function mainActOf(
  { value, edit, editPlain = edit, act }: PsionProps,
  open: (dialog: Opened) => void,
): [string, () => void] {
  if (canAct(value)) return ["Throw", () => open("throw")];
  if (value.service?.death) return ["Revive", () => act("takeBackDeath", {})];
  if (isDead(value)) return ["Revive", () => open("heal")];
  const trance = tranceOf(value);
  if (trance) return ["End the trance", () => edit("Stop a power", (latest) => stop(latest, trance.id))];
  const count = Math.min(MAX_WAIT, hoursAsleep(value) || hoursInComa(value));
  if (count) return [`Wait ${plural(count, "hour")}`, () => act("passTime", { count, unit: "hour" })];
  if (isKnockedOut(value)) return ["Come round", () => editPlain("Come round", closeFight)];
  return ["Heal", () => open("heal")];
}

/** What play needs on every tab: who she is, her characteristics as they stand, a throw, and wounds. */
export function Vitals(props: PsionProps) {
  const { value } = props;
  const [open, setOpen] = useState<Opened>();
  const dialog = { ...props, onClose: () => setOpen(undefined) };
  const state = conditionOf(value);
  const { penalty } = burdenOf(value);
  const [main, onMain] = mainActOf(props, setOpen);
  const outlook = outlookOf(value);
  const facts = [
    value.rank,
    titleOf(value.characteristics),
    `age ${value.age}`,
    value.terms > 0 && plural(value.terms, "term"),
  ];
  const tags = [
    state !== "well" && capitalise(state),
    penalty < 0 && `Load ${signed(penalty)}`,
    value.belt?.mode === "shield" && `Belt ${formatCharge(value)}`,
    value.belt?.mode === "float" && "Floating",
  ].flatMap((tag) => tag || []);
  return (
    <section class="trav-vitals" aria-label="Characteristics">
      <div class="trav-who">
        <Counter art={faceOf(value)} />
        <p>
          <b>{value.career || "No career"}</b>{" "}
          {tags.map((tag) => (
            <span class={tag === capitalise(state) ? "tag trav-hurt" : "tag"} key={tag}>
              {tag}
            </span>
          ))}{" "}
          <small>{capitalise(facts.filter(Boolean).join(" · "))}</small>
        </p>
        {isHurt(value) && state !== "dead" && main !== "Heal" && (
          <button type="button" onClick={() => setOpen("heal")}>
            Heal
          </button>
        )}
      </div>
      <div class="trav-scores">
        {CHARACTERISTICS.map((id) => {
          const current = currentOf(value, id);
          const unwounded = value.characteristics[id];
          return (
            <div
              key={id}
              title={characteristicName(id)}
              class={current.value < unwounded ? "trav-low" : undefined}
            >
              <Stat
                label={shortName(id)}
                value={current}
                outOf={isPhysical(id) && value.wounds[id] ? unwounded : undefined}
              />
            </div>
          );
        })}
      </div>
      {outlook && <small class="trav-outlook">{outlook}</small>}
      {state !== "dead" && <SideAction onClick={() => setOpen("wound")}>Wound</SideAction>}
      <MainAction onClick={onMain}>{main}</MainAction>
      {open === "throw" && <ThrowDialog {...dialog} />}
      {open === "wound" && <WoundDialog {...dialog} />}
      {open === "heal" && <HealDialog {...dialog} />}
    </section>
  );
}
