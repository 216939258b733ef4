import { cashRollsLeft, pensionOf, tablesOpen } from "../../../src/rules/traveller/career/prospects";
import { rollCareer } from "../../../src/rules/traveller/career/whole";
import { isDead } from "../../../src/rules/traveller/character/condition";
import { newPsion } from "../../../src/rules/traveller/schema";
import { formatUpp, parseUpp } from "../../../src/rules/traveller/upp";

export const adapters = {
  *"traveller.career"({ upp, service, terms, tables, picks, cash = 0 }) {
    let skillRolls = 0;
    const { after } = yield* rollCareer(newPsion(), {
      upp: upp && parseUpp(upp).value,
      service: () => service,
      table(psion) {
        const table = tables[skillRolls++ % tables.length];
        return tablesOpen(psion).includes(table) ? table : "advanced";
      },
      pick: (_, kind) => picks[kind],
      stay: (psion) => psion.terms < terms,
      cash: (psion) => psion.prior.cashRolls < cash && cashRollsLeft(psion) > 0,
    });
    const { prior } = after;
    return {
      dead: isDead(after),
      service: prior.service,
      age: after.age,
      drafted: prior.drafted,
      terms: after.terms,
      upp: formatUpp(after.characteristics),
      rank: prior.rank,
      title: after.rank,
      skills: after.skills.map(({ name, level }) => [name, level]),
      credits: after.credits,
      pension: pensionOf(after),
      benefits: prior.benefits,
    };
  },
};
