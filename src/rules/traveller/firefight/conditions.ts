import { headed, Refusal, report } from "../../report";
import { capitalise, listOf } from "../../text";
import { type Physical, pointsLeft } from "../character/condition";
import { shortName } from "../character/wounds";
import type { Belt } from "../character/zentag";
import { amend, fighterOf, nameOf, stateOf } from "./fighters";
import { shownName } from "./order";
import type { Fighter, Firefight } from "./schema";

export const COVER_NAMES = { open: "In the open", concealed: "Concealed", cover: "In cover" };
export const LIGHT_NAMES = { good: "Good light", dim: "Dim light", dark: "Darkness" };

export function setCover(fight: Firefight, ids: readonly number[], cover: Fighter["cover"]) {
  const chosen = ids.map((id) => fighterOf(fight, id));
  const fighters = fight.fighters.map((each) => {
    const { cover: _, ...open } = each;
    return chosen.includes(each) ? { ...open, ...(cover && { cover }) } : each;
  });
  const verdict = COVER_NAMES[cover ?? "open"];
  const made = report({ ...fight, fighters }, `${verdict}: ${listOf(chosen.map(nameOf))}.`);
  return headed(made, verdict, listOf(chosen.map(shownName)));
}

export function setLight({ light: _, ...fight }: Firefight, light: Firefight["light"]) {
  const verdict = LIGHT_NAMES[light ?? "good"];
  const detail = light ? "Shots beyond short are harder" : "Everyone can see";
  return headed(report({ ...fight, ...(light && { light }) }, `${verdict}.`), verdict, detail);
}

export function switchBelt(fight: Firefight, id: number, mode: Belt["mode"]) {
  const fighter = fighterOf(fight, id);
  const { sheet } = fighter;
  if (!sheet.belt) throw new Refusal(`${nameOf(fighter)} has no belt.`);
  // An attack has already been thrown against the shield, and its energy has yet to land.
  if (mode !== "shield" && fight.falling.some(({ on, energy }) => on === id && energy))
    throw new Refusal("The belt is taking in energy. End the round first.");
  const after = amend(fight, id, { sheet: { ...sheet, belt: { ...sheet.belt, mode } } });
  const verdict = `Belt set to ${mode}`;
  return headed(report(after, `${nameOf(fighter)}: belt set to ${mode}.`), verdict, shownName(fighter));
}

/** What a characteristic holds when unwounded, with any enhancement. */
export const fullOf = ({ sheet }: Fighter, id: Physical) =>
  pointsLeft({ ...sheet, wounds: { ...sheet.wounds, [id]: 0 } }, id);

/** The referee's correction of what a characteristic has left. */
export function correct(fight: Firefight, id: number, which: Physical, left: number) {
  const fighter = fighterOf(fight, id);
  const full = fullOf(fighter, which);
  if (left > full) throw new Refusal(`${shortName(which)} holds at most ${full}.`);
  const sheet = { ...fighter.sheet, wounds: { ...fighter.sheet.wounds, [which]: full - left } };
  const state = stateOf({ ...fighter, sheet });
  if (state === "dead") sheet.unplaced = [];
  const told = `${nameOf(fighter)}: ${shortName(which)} corrected to ${left}. ${capitalise(state)}.`;
  return headed(report(amend(fight, id, { sheet }), told), "Corrected", shownName(fighter));
}
