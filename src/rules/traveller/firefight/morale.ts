import { derive, explain, term } from "../../derived";
import type { Procedure } from "../../procedure";
import { type Report, report } from "../../report";
import { ruled } from "../combat/house";
import { isAble, isDown, membersOf, shownSideName, sideName } from "./fighters";
import { hasTactics, leadershipOf } from "./opening";
import type { Fighter, Firefight, Side } from "./schema";

const MORALE = 7;

/** The best Leader among those who can act. */
export const leaderOf = (fight: Firefight, side: number) =>
  membersOf(fight, side)
    .filter((each) => fightsOn(each) && leadershipOf(each.sheet) > 0)
    .sort((one, other) => leadershipOf(other.sheet) - leadershipOf(one.sheet))[0];

const fightsOn = (fighter: Fighter) => isAble(fighter) && !fighter.turned;

/** Undefined while a side need not throw. One who is under control still counts with his own side. */
export function moraleDm(fight: Firefight, { id, military, leaderFell }: Side) {
  const members = fight.fighters.filter(({ side, turned }) => (turned?.from ?? side) === id);
  const opposed = fight.fighters.some((each) => each.side !== id && isAble(each));
  const down = members.filter(isDown).length;
  if (4 * down < members.length || !members.some(fightsOn) || !opposed) return undefined;
  const leader = leaderOf(fight, id);
  const each = ruled(fight.house, "moraleDm");
  const mourning =
    leaderFell !== undefined && fight.round - leaderFell < ruled(fight.house, "mourningRounds");
  return derive(
    term("Base", 0),
    military && term("military unit", each),
    leader && term("leader", each),
    leader && hasTactics(leader.sheet) && term("his Tactics", each),
    mourning && term("leader fallen", ruled(fight.house, "leaderFallen")),
    2 * down > members.length && term("over half down", ruled(fight.house, "halfDown")),
  );
}

/** Each side with a quarter down throws. Players are only told; the others of a side that fails flee. */
export function* testMorale(fight: Firefight): Procedure<Report<Firefight> & { broken: string[] }> {
  let made = report(fight);
  const broken: string[] = [];
  for (const side of fight.sides) {
    const dm = moraleDm(fight, side);
    if (!dm) continue;
    const name = sideName(fight, side.id);
    const shown = shownSideName(fight, side.id);
    const total = derive(term("rolled", yield { dice: 2, why: `Morale: ${shown}, ${MORALE}+` }), ...dm.terms);
    const holds = total.value >= MORALE;
    const shaken = holds ? [] : membersOf(fight, side.id).filter(fightsOn);
    const told = shaken.some((each) => each.player);
    const fleeing = shaken.filter((each) => !each.player);
    const outcome = holds
      ? "holds"
      : told
        ? `fails, but the players choose for themselves${fleeing.length ? ". The others flee" : ""}`
        : "fails, and they flee";
    const fighters = made.after.fighters.map((each) =>
      fleeing.includes(each) ? { ...each, gone: "fled" as const } : each,
    );
    made = report(
      { ...made.after, fighters },
      ...made.log,
      `Morale, ${name}: ${total.value} (${explain(total)}). It ${outcome}.`,
    );
    if (!holds) broken.push(`${shown}: ${told ? "shaken" : "they flee"}`);
  }
  return { ...made, broken };
}
