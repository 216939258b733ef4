import { quote } from "../../../src/rules/traveller/cost";
import { passTime } from "../../../src/rules/traveller/path/clock";
import { parseWorld, throwBranches } from "../../../src/rules/traveller/path/world";
import { throwRating } from "../../../src/rules/traveller/rating";
import { newPsion } from "../../../src/rules/traveller/schema";
import { talentLevels } from "../../../src/rules/traveller/talents";
import { train } from "../../../src/rules/traveller/training";

const psionOf = ({ rules = "burke", age = 0, rating = 0, talents = {} }) => ({
  ...newPsion(),
  rules,
  age,
  rating,
  talents,
});

export const adapters = {
  *"traveller.institute"(given) {
    const world = parseWorld(given.world);
    if (!world.ok) throw new Error(world.error);
    return yield* throwBranches({ ...psionOf(given), world: world.value });
  },
  *"traveller.month"(given) {
    const { after } = yield* passTime(psionOf(given), 1, "month");
    return { talents: talentLevels(after) };
  },
  *"traveller.rating"(given) {
    return { rating: (yield* throwRating(psionOf(given)))?.value ?? null };
  },
  *"traveller.talents"(given) {
    const { after } = yield* train(psionOf(given), given.order);
    return { talents: talentLevels(after) };
  },
  "traveller.power": (given) => {
    const { allowed, cost } = quote(psionOf(given), given, given.held);
    return { allowed, cost: cost?.value };
  },
};
