// The acts that a seat is offered for the fighter whose go it is.

import { formatChance } from "../../odds";
import { choosing, type Deed } from "../../telling";
import { plural, unsigned } from "../../text";
import { pointsLeft, standing } from "../character/condition";
import { BELT_MODES } from "../character/schema";
import { formatWounds, shortName } from "../character/wounds";
import { inHandOf, weaponsOf } from "../combat/arms";
import { shotsFor } from "../combat/attack";
import { nameOfUse } from "../cost";
import { POWERS } from "../powers";
import { reachOf } from "../reach";
import { type Choices, likelyNeighbors, planFor } from "./attacking";
import { isAble, nameOf } from "./fighters";
import { bandsTo, canMove } from "./moving";
import { RUN_BANDS, targetFor } from "./order";
import { heldBy } from "./pieces";
import { isForReferee, isTeleport, type PowerOrder, planPower } from "./powers";
import type { Fighter, Firefight } from "./schema";
import type { TableView } from "./tableSchema";

const STEPS = [2, 1, 0, -1, -2];
const POINTS = [1, 2, 3, 4, 5, 6];
const deed = (label: string, name: string, args: unknown): Deed => ({ label, name, args });

const asSeen = ({ fighters }: Firefight, fighter: Fighter) => ({
  number: fighters.indexOf(fighter) + 1,
  name: nameOf(fighter),
});

/** The powers that he can use now, on a foe or else on himself. A teleport goes to the foe's band. */
function powersOf(fight: Firefight, fighter: Fighter, foe?: Fighter) {
  const { id, sheet } = fighter;
  const uses = reachOf(sheet).flatMap(({ learned }) => learned.map(({ use }) => use));
  return uses.flatMap((use) => {
    const { talent, by } = POWERS[use.power];
    if ((talent === "awareness") === Boolean(foe) || (foe && isForReferee(use.power, foe))) return [];
    const { power, kg, device } = use;
    const aim = foe && (isTeleport(power) ? { band: foe.band } : { target: foe.id });
    return (by === "point" ? POINTS : [undefined]).flatMap((points) => {
      const order: PowerOrder = { id, power, kg, device, points, ...aim };
      const { cost, whyNot } = planPower(fight, order);
      if (!cost || whyNot.length) return [];
      const label = `${nameOfUse(use, sheet)}${points ? ` +${points}` : ""} · ${plural(cost.value, "point")}`;
      return deed(label, "usePower", {
        ...order,
        id: asSeen(fight, fighter),
        ...(foe && order.target && { target: asSeen(fight, foe) }),
      });
    });
  });
}

function aimAt(fight: Firefight, fighter: Fighter, foe: Fighter) {
  const id = asSeen(fight, fighter);
  const target = asSeen(fight, foe);
  function attackWith(choices: Choices) {
    const { needed, chance, throws, whyNot, blow } = planFor(fight, fighter, foe, choices);
    if (whyNot[0]) return { why: whyNot[0] };
    const neighbors = likelyNeighbors(fight, fighter, foe, choices).map((each) => asSeen(fight, each));
    return {
      needs: `${unsigned(needed)}+ · ${formatChance(chance)}${throws > 1 ? ` ×${throws}` : ""}`,
      attack: deed(blow ? "Strike" : "Fire", "attack", { id, target, neighbors, ...choices }),
    };
  }
  const weapon = inHandOf(fighter.sheet).weapon.id;
  const single =
    shotsFor(weapon, {}) > shotsFor(weapon, { single: true }) ? attackWith({ single: true }) : undefined;
  return {
    piece: target.number,
    ...attackWith({}),
    moves: canMove(fight, fighter, { touch: foe.id })
      ? [deed(`Close with ${target.name}`, "move", { ids: [id], to: { touch: target } })]
      : [],
    weapons: single?.attack ? [{ ...single.attack, label: `Single shot, ${single.needs}` }] : [],
    powers: powersOf(fight, fighter, foe),
  };
}

export function nextOf(fight: Firefight, fighter: Fighter, ready: Fighter[]): TableView["next"] {
  const { sheet, band, round } = fighter;
  const id = asSeen(fight, fighter);
  const { number: piece, name } = id;
  const others = ready.filter((each) => each !== fighter).map((each) => choosing(asSeen(fight, each)));
  const [lot] = sheet.unplaced;
  if (lot)
    return {
      piece,
      name,
      line: formatWounds(sheet),
      placing: `Place ${plural(lot, "wound")}`,
      main: deed("Place all", "place", { id }),
      acts: standing(sheet).map((on) =>
        deed(`On ${shortName(on)} ${pointsLeft(sheet, on)}`, "place", { id, on }),
      ),
      aims: [],
      moves: [],
      weapons: [],
      powers: [],
      other: others,
    };
  const ids = [id];
  const held = inHandOf(sheet);
  const target = targetFor(fight, fighter);
  function moveBy(by: number) {
    const verb = round.moved + bandsTo(fight, fighter, { band: band + by }) < RUN_BANDS ? "Walk" : "Run";
    const label = by ? `${verb} ${by > 0 ? "up" : "down"} ${plural(Math.abs(by), "band")}` : "Break off";
    return deed(label, "move", { ids, to: { by } });
  }
  return {
    piece,
    name,
    line: heldBy(fight, fighter),
    target: target && asSeen(fight, target).number,
    main: deed("Pass", "pass", { ids }),
    acts: [
      ...(round.moved ? [] : [deed("Evade", "evade", { ids })]),
      ...(held.fired ? [deed("Reload", "reload", { id })] : []),
    ],
    aims: fight.fighters
      .filter((each) => each.side !== fighter.side && isAble(each))
      .map((foe) => aimAt(fight, fighter, foe)),
    moves: STEPS.filter((by) => canMove(fight, fighter, { by })).map(moveBy),
    weapons: weaponsOf(sheet)
      .filter(({ name }) => name !== held.name)
      .map(({ name }) => deed(name, "draw", { id, weapon: name })),
    powers: [
      ...powersOf(fight, fighter),
      ...sheet.running.map((power) => deed(`Stop ${power.name}`, "stopPower", { id, power: power.id })),
    ],
    other: [
      ...others,
      ...BELT_MODES.filter((mode) => sheet.belt && mode !== sheet.belt.mode).map((mode) =>
        deed(`Belt: ${mode}`, "belt", { id, mode }),
      ),
    ],
  };
}
