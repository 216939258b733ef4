import { sumOf } from "../../../src/rules/traveller/character/damage";
import { beltRound, newBelt } from "../../../src/rules/traveller/character/zentag";

export const adapters = {
  *"traveller.belt"({ rounds }) {
    let belt = newBelt();
    for (const energy of rounds) {
      const round = yield* beltRound(belt, energy);
      if (!round.belt) return { imploded: true, wounds: sumOf(round.lots) };
      belt = round.belt;
    }
    return { imploded: false, charge: belt.charge };
  },
};
