import { heldBy, isStrongEnough, makeReady, pickUp, slotsOf } from "../carried";
import type { HouseRules } from "../editions";
import { peopleOf } from "../peoples";
import type { Figure } from "../schema";
import { endAction, rest, setPosture } from "../turn";

/** A warrior as he steps up: rested and alone, with only the weapons he can use, in the order he will use them. */
export function enter(warrior: Figure, foe: Figure, rules: HouseRules): Figure {
  const figure = rest<Figure>({ ...warrior, crew: undefined, mount: "none", phalanx: false, pair: "none" });
  const unsuited = ["trample", peopleOf(foe.people).scores ? "trunk" : "tusks"];
  const weapons = figure.weapons
    .map((item) => ({ item, weapon: heldBy(figure, item, rules) }))
    .filter(
      ({ item, weapon }) => !item.broken && isStrongEnough(figure, weapon) && !unsuited.includes(item.id),
    )
    .map(({ item, weapon }) => ({ item, place: item.ready ? 0 : weapon.missile ? 2 : 1 }))
    .sort((one, other) => one.place - other.place)
    .map(({ item }, at) => ({ ...item, ready: at === 0 }));
  return { ...figure, weapons };
}

/** The weapon he is using or will turn to. One that was thrown is out of reach. */
export const nextWeapon = (figure: Figure) =>
  slotsOf(figure).find(({ broken, lost }) => !broken && lost !== "thrown");

/** The figure after a turn spent getting fit to attack, or nothing if he can attack now. */
export function recover(figure: Figure, rules: HouseRules): Figure | undefined {
  if (figure.posture === "fallen") return setPosture(figure, "standing", rules);
  const slot = nextWeapon(figure);
  if (slot?.lost) return endAction(pickUp(figure, slot));
  if (slot && !slot.ready) return endAction(makeReady(figure, slot));
  return slot?.reload ? endAction(figure) : undefined;
}
