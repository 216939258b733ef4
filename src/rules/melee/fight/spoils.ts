import { Refusal, type Report, report } from "../../report";
import { plural } from "../../text";
import { breakWeapon, itemName, slotsOf } from "../carried";
import type { HouseRules } from "../editions";
import { riderAt, withRider } from "../elephant";
import { AWARDS, award, forfeit } from "../experience";
import { type Figure, MAX_HITS, type Warrior } from "../schema";
import { clearTurn } from "../turn";
import { stateOf } from "../wounds";
import { amend, fighterAt } from "./fighters";
import { brokenGear, nameOf } from "./joining";
import type { Fight, Fighter, Terms } from "./schema";
import { sidesLeft } from "./sides";

export type Stakes = Terms["stakes"];

/** What a fight did to one figure. */
export type Spoils = { experience: number; hits: number; dead: boolean; broken: string[] };

const [SURVIVED, WON, LOST, PRACTISED] = AWARDS;

/** The experience that a survivor on this side earns. */
export function earnedBy(fight: Fight, side: number, stakes: Stakes): number {
  const [first, second] = sidesLeft(fight);
  const earned = { death: SURVIVED, arena: first?.id === side && !second ? WON : LOST, practice: PRACTISED };
  return earned[stakes].points;
}

export function spoilsOf(fight: Fight, { figure, side, source }: Fighter, stakes: Stakes): Spoils {
  const dead = stateOf(figure, fight.rules) === "dead";
  const broken = brokenGear(figure);
  for (const name of source?.broken ?? []) if (broken.includes(name)) broken.splice(broken.indexOf(name), 1);
  const hits = Math.max(0, figure.hits - (source?.hits ?? 0));
  return { experience: dead ? 0 : earnedBy(fight, side, stakes), hits, dead, broken };
}

function settle<F extends Figure>(figure: F, spoils: Spoils, rules: HouseRules): Report<F> {
  const isDead = (hits: number) => stateOf({ ...figure, hits }, rules) === "dead";
  let hits = Math.min(MAX_HITS, figure.hits + spoils.hits);
  // His own edition or ST may differ from the fight's, and a death that is turned down must not come by wounds.
  while (spoils.dead && !isDead(hits)) hits++;
  while (!spoils.dead && hits > figure.hits && isDead(hits)) hits--;
  let after = clearTurn({ ...figure, hits });
  const lines = [
    hits > figure.hits && `Took ${plural(hits - figure.hits, "hit")} in the fight.`,
    spoils.dead && "He is dead.",
  ];
  for (const name of spoils.broken) {
    const slot = slotsOf(after).find((item) => !item.broken && itemName(item) === name);
    if (!slot) continue;
    after = breakWeapon(after, slot);
    lines.push(`The ${name} is broken.`);
  }
  const pay = spoils.experience < 0 ? forfeit : award;
  const paid = spoils.experience ? pay(after, Math.abs(spoils.experience)) : report(after);
  return report(paid.after, ...lines, ...paid.log);
}

/** Adds a fight's results to a stored warrior as he is now, or to the rider in that seat of its crew. */
export function applySpoils(warrior: Warrior, spoils: Spoils, seat?: number): Report<Warrior> {
  if (seat === undefined) return settle(warrior, spoils, warrior.rules);
  const rider = riderAt(warrior, seat);
  const { after, log } = settle(rider, spoils, warrior.rules);
  return report(
    withRider(warrior, seat, after),
    `${rider.name.trim() || "A rider"}: ${log.join(" ") || "no change."}`,
  );
}

/** @deprecated Marks the fight alone. Use `handBack`, which changes the fight and its warriors together. */
export function markHandedBack(fight: Fight, id: number, handedBack: boolean): Report<Fight> {
  const fighter = fighterAt(fight, id);
  const { source } = fighter;
  if (!source || source.handedBack === handedBack)
    throw new Refusal("These results are already handed back.");
  const line = `${nameOf(fighter)}’s results ${handedBack ? "go" : "could not go"} to his own sheet.`;
  return { ...report(amend(fight, id, { source: { ...source, handedBack } }), line), final: true };
}
