import { newPsion } from "../../../src/rules/traveller/schema";
import { pierce, pierceChance } from "../../../src/rules/traveller/uses/shield";

export const adapters = {
  *"traveller.blast"({ rules = "burke", rating = 0, ...victim }) {
    const psion = { ...newPsion(), rules, rating };
    return { works: (yield* pierce(psion, victim)).works, chance: pierceChance(psion, victim) };
  },
};
