import { type Happening, happenings } from "../notable";
import { unsigned } from "../text";
import type { Warrior } from "./schema";
import { stateOf, stLeft } from "./wounds";

function harm(before: Warrior, after: Warrior) {
  const [was, now] = [stateOf(before, before.rules), stateOf(after, after.rules)];
  if (was === "dead" || now === "dead")
    return happenings("death", was !== now && (now === "dead" ? "dies" : "lives after all"));
  const state = now === "fighting" ? "wounded" : now;
  return happenings("wound", after.hits > before.hits && `is ${state}: ST ${stLeft(after)} of ${after.st}`);
}

export function warriorNotable(before: Warrior, after: Warrior): Happening[] {
  const gain = after.experience - before.experience;
  const bought = after.bought > before.bought;
  return [
    ...harm(before, after),
    ...happenings(
      "advance",
      gain > 0 && `gains ${unsigned(gain)} experience`,
      bought && after.st > before.st && `reaches ST ${after.st}`,
      bought && after.dx > before.dx && `reaches DX ${after.dx}`,
    ),
  ];
}
