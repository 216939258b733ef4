import { heldBy, isStrongEnough, itemName, readySlot, readyWeapon, type Slot, slotsOf } from "./carried";
import type { HouseRules } from "./editions";
import type { Figure } from "./schema";
import { stateOf } from "./wounds";

/** A figure's action by its name and arguments, with a word or two for its button. */
export type Remedy = { label: string } & (
  | { name: "fall" | "standUp"; args: Record<string, never> }
  | { name: "ready" | "pickUp"; args: { slot: Slot } }
  | { name: "posture"; args: { posture: Figure["posture"] } }
  | { name: "stance"; args: { which: "grappling"; on: true } }
);

function rearm(figure: Figure, rules: HouseRules): Remedy | undefined {
  const usable = slotsOf(figure).filter(
    (item) => !item.broken && isStrongEnough(figure, heldBy(figure, item, rules)),
  );
  const item = usable.find(({ lost }) => !lost) ?? usable[0];
  if (!item) return undefined;
  const args = { slot: { at: item.at, id: item.id } };
  return item.lost
    ? { label: `Pick up ${itemName(item)}`, name: "pickUp", args }
    : { label: `Ready ${itemName(item)}`, name: "ready", args };
}

/** What he has to do before he can attack, if he has to and can. */
export function remedyFor(figure: Figure, rules: HouseRules): Remedy | undefined {
  const { mount, posture, grappling } = figure;
  if (mount === "falling") return { label: "Roll to land", name: "fall", args: {} };
  if (grappling || stateOf(figure, rules) !== "fighting") return undefined;
  const weapon = readyWeapon(figure, rules);
  if (posture === "fallen" || (posture === "prone" && !weapon?.missile))
    return { label: "Stand up", name: "standUp", args: {} };
  if (!weapon)
    return (
      rearm(figure, rules) ?? { label: "Bare hands", name: "stance", args: { which: "grappling", on: true } }
    );
  if (!isStrongEnough(figure, weapon)) return rearm(figure, rules);
  return weapon.id === "persian-bow" && posture !== "kneeling"
    ? { label: "Kneel", name: "posture", args: { posture: "kneeling" } }
    : undefined;
}

export const isReloading = (figure: Figure) => !figure.grappling && Boolean(readySlot(figure)?.reload);

/** The guard that suits what he holds: no one defends with a missile weapon. */
export const usualGuard = (figure: Figure, rules: HouseRules) =>
  readyWeapon(figure, rules)?.missile ? "dodge" : "defend";
