import { type Report, report } from "../report";
import { listOf } from "../text";
import { shieldOf } from "./armor";
import {
  dropWeapon,
  heldBy,
  isShieldSlung,
  itemName,
  readySlot,
  servesHandToHand,
  setShield,
} from "./carried";
import type { HouseRules } from "./editions";
import type { Figure } from "./schema";

/** Going hand to hand drops his ready shield, and his ready weapon unless it is a dagger. A slung shield stays slung. */
export function goHandToHand<F extends Figure>(figure: F, rules: HouseRules): Report<F> {
  let after: F = { ...figure, grappling: true };
  const dropped: string[] = [];
  const slot = readySlot(figure);
  if (slot && !servesHandToHand(heldBy(figure, slot, rules))) {
    after = dropWeapon(after, slot);
    dropped.push(itemName(slot));
  }
  if (isShieldSlung(figure, rules)) after = setShield(after, "slung");
  else if (figure.shield !== "none" && figure.shieldState === "ready") {
    after = setShield(after, "dropped");
    dropped.push(shieldOf(figure.shield).name);
  }
  return report(after, `Went hand to hand${dropped.length ? `, and dropped the ${listOf(dropped)}` : ""}.`);
}
