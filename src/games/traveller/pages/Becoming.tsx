import { signed } from "../../../rules/text";
import { formatCredits } from "../../../rules/traveller/character/possessions";
import { monthlyThrows } from "../../../rules/traveller/path/experience";
import {
  EXAMINATION_FEE,
  SEARCH,
  TRAINING_FEE,
  TRAINING_MONTHS,
} from "../../../rules/traveller/path/institute";
import { ageModifier, TOO_YOUNG } from "../../../rules/traveller/rating";
import type { Psion } from "../../../rules/traveller/schema";
import { tablesOf } from "../../../rules/traveller/tables";
import { MAX_RATING, TALENTS, type Talent } from "../../../rules/traveller/talents";
import { talentThrows } from "../../../rules/traveller/training";
import { RulesTable } from "../../../ui/reference";
import { Topic } from "./parts";

export function Becoming({ psion }: { psion: Psion }) {
  const burke = psion.rules === "burke";
  const monthly = (talent: Talent) =>
    `${monthlyThrows({ ...psion, rating: MAX_RATING, talents: { [talent]: 1 } })[0]?.needs}+`;
  return (
    <Topic
      title="Becoming a psion"
      points={[
        burke
          ? "A world throws 3d if its population is 9+, and 3d if its tech level is 18+. Each 6+ is a branch of the Institute."
          : "A world of population 9+ has a branch of the Institute on 2d 11+, adding 1 for each level over 9.",
        `She finds it on 2d ${SEARCH.needs}+. The examination costs ${formatCredits(EXAMINATION_FEE)}, or nothing on 2d ${tablesOf(psion).freeExamOn}+ (unconfirmed)${burke ? ", less 1 for each Social Standing over 7" : ""}.`,
        `Her rating is 2d, modified by age, from 0 to ${MAX_RATING}. ${TOO_YOUNG}`,
        burke &&
          "Examined by 18, she is the Institute’s ward or, if an aristocrat living at home, its student.",
        `Training takes ${TRAINING_MONTHS} months and ${formatCredits(TRAINING_FEE)}. ${burke ? "Roll 1d for the number of talents, then 1d for each, with no repeats." : "Throw 2d for each talent in any order, less 1 for each throw already made."}`,
        "Talents begin at level 1, teleportation at 5. A monthly 2d throw adds a level, up to the rating.",
      ]}
    >
      <RulesTable
        caption="Age"
        head={["Age", "Rating"]}
        rows={[3, 7, 11, 15, 19, 23, 27].map((age) => [
          `${age}–${age + 3}${age === 27 ? ", and so on" : ""}`,
          signed(ageModifier({ ...psion, age }) ?? 0),
        ])}
      />
      <RulesTable
        caption="Talents"
        head={["Talent", burke ? "1d" : "2d", "Monthly"]}
        rows={
          burke
            ? TALENTS.map((talent, at) => [
                talent,
                talent === "special" ? "referee" : at + 1,
                monthly(talent),
              ])
            : talentThrows(psion).map(({ talent, needs }) => [talent, `${needs}+`, monthly(talent)])
        }
      />
    </Topic>
  );
}
