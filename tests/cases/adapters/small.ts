import { rollWith } from "../../../src/rules/procedure";
import { playNew } from "../../support/shipped";

const RESULTS = { "No effect": "none", Sunk: "sunk", Disabled: "disabled" };

export const adapters = {
  "small.subs"({ us: [usSubs, transports] = [0, 0], esa: [esaSubs, missileSubs] = [0, 0] }) {
    const war = playNew("ice-war", { usSubs, transports, esaSubs, missileSubs });
    war.press("fight");
    return { us: war.values("usSubs", "transports"), esa: war.values("esaSubs", "missileSubs") };
  },

  "small.refreeze"({ converted = [], turn }) {
    const war = playNew("ice-war");
    for (;;) {
      for (const [when, at] of converted) if (when === war.value("turn")) war.press("convert", [], { at });
      if (war.value("turn") >= turn) break;
      war.press("next");
    }
    const water = war.value("water");
    return { water: water === "None" ? [] : water.split(/,? and |, /) };
  },

  "small.plot"({ speed = 0, climb = 0 }) {
    const chart = { fastest: speed, bestClimb: Math.abs(climb), bestDive: Math.abs(climb) };
    const plane = playNew("aircraft", { ...chart, newSpeed: speed, climb });
    return { points: plane.value("points"), firstHalf: plane.value("firstHalf") };
  },

  "small.tracking"({ inArc }) {
    const plane = playNew("aircraft", { tracking: true, near: false });
    const mayFire = inArc.map((now) => {
      const may = plane.set({ inArc: now }).value("mayFire");
      plane.press("next");
      return may;
    });
    return { mayFire };
  },

  "small.navy"({ navy, cycle, year }) {
    const war = playNew("fleets", { cycle: 1 });
    // No die shows 1, so nobody is called away.
    while (war.value("year") < year || war.value("cycle") < cycle) rollWith(war.pressing("next"), () => 2);
    return { points: war.value(navy) };
  },

  *"small.attrition"({ attackers }) {
    const war = playNew("fleets");
    const { verdict } = yield* attackers ? war.pressing("onAxis", { attackers }) : war.pressing("onAllies");
    return { result: RESULTS[verdict], cycles: war.value("wait") };
  },

  "small.attack"({ stands = 0, ...unit }) {
    const army = playNew("army");
    army.add("units", { ...unit, stands }, army.add("divisions"));
    return { allowed: army.value("mayAttack") };
  },
};
