import type { Procedure } from "../../procedure";
import { headed, type Report, report } from "../../report";
import { plural } from "../../text";
import { attack, likelyNeighbors, type Order, planFor } from "./attacking";
import { fighterOf, shownSideName } from "./fighters";
import { mustBeUnderWay, targetFor, yetToAct } from "./order";
import type { Firefight } from "./schema";

/** The non-players of a side who have yet to act. */
export const rankAndFile = (fight: Firefight, side: number) =>
  yetToAct(fight).filter((each) => each.side === side && !each.player);

/** His attack on his usual target, if it is allowed and can hit. */
function usualOrder(fight: Firefight, id: number): Order | undefined {
  const fighter = fighterOf(fight, id);
  const target = targetFor(fight, fighter);
  const plan = target && planFor(fight, fighter, target, {});
  if (!plan?.chance || plan.whyNot.length || !target) return undefined;
  const neighbors = likelyNeighbors(fight, fighter, target, {}).map((each) => each.id);
  return { id, target: target.id, neighbors };
}

/** One attack as ordered, then those of the other non-players of that side. Whoever cannot hit keeps his go. */
export function* volley(fight: Firefight, first: Order): Procedure<Report<Firefight>> {
  mustBeUnderWay(fight);
  const { side } = fighterOf(fight, first.id);
  let made = yield* attack(fight, first);
  let attackers = 1;
  for (const { id } of rankAndFile(made.after, side)) {
    const order = usualOrder(made.after, id);
    if (!order) continue;
    const { after, log } = yield* attack(made.after, order);
    made = report(after, ...made.log, ...log);
    attackers++;
  }
  if (attackers === 1) return made;
  const hits = made.after.falling.length - fight.falling.length;
  const verdict = hits ? plural(hits, "hit") : "All miss";
  return headed(made, verdict, `${shownSideName(fight, side)}: ${attackers} attack`);
}
