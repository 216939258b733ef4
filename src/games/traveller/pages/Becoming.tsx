import { signed } from "../../../rules/text";
import { formatCredits } from "../../../rules/traveller/character/possessions";
import { monthlyThrows } from "../../../rules/traveller/path/experience";
import {
  EXAMINATION_FEE,
  MODEST_STANDING,
  SEARCH,
  TRAINING_FEE,
  TRAINING_MONTHS,
} from "../../../rules/traveller/path/institute";
import { OLDEST_PUPIL } from "../../../rules/traveller/path/steps";
import { ADVANCED, BRANCH_THROWS, POPULOUS } from "../../../rules/traveller/path/world";
import { ageModifier, TOO_YOUNG, YEARS_A_STEP, YOUNGEST } from "../../../rules/traveller/rating";
import type { Psion } from "../../../rules/traveller/schema";
import { tablesOf } from "../../../rules/traveller/tables";
import { MAX_RATING, TALENTS, type Talent } from "../../../rules/traveller/talents";
import { firstLevel, talentThrows } from "../../../rules/traveller/training";
import { RulesTable } from "../../../ui/reference";
import { Topic } from "./parts";

const AGE_ROWS = 7;
const AGES = Array.from({ length: AGE_ROWS }, (_, at) => YOUNGEST + at * YEARS_A_STEP);

export function Becoming({ psion }: { psion: Psion }) {
  const burke = psion.rules === "burke";
  const { dice, needs } = BRANCH_THROWS[psion.rules];
  const monthly = (talent: Talent) =>
    `${monthlyThrows({ ...psion, rating: MAX_RATING, talents: { [talent]: 1 } })[0]?.needs}+`;
  return (
    <Topic
      title="Becoming a psion"
      points={[
        burke
          ? `A world throws ${dice}d if its population is ${POPULOUS}+, and ${dice}d if its tech level is ${ADVANCED}+. Each ${needs}+ is a branch of the Institute.`
          : `A world of population ${POPULOUS}+ has a branch of the Institute on ${dice}d ${needs}+, adding 1 for each level over ${POPULOUS}.`,
        `She finds it on 2d ${SEARCH.needs}+. The examination costs ${formatCredits(EXAMINATION_FEE)}, or nothing on 2d ${tablesOf(psion).freeExamOn}+ (unconfirmed)${burke ? `, less 1 for each Social Standing over ${MODEST_STANDING}` : ""}.`,
        `Her rating is 2d, modified by age, from 0 to ${MAX_RATING}. ${TOO_YOUNG}`,
        burke &&
          `Examined by ${OLDEST_PUPIL}, she is the Institute’s ward or, if an aristocrat living at home, its student.`,
        `Training takes ${TRAINING_MONTHS} months and ${formatCredits(TRAINING_FEE)}. ${burke ? "Roll 1d for the number of talents, then 1d for each, with no repeats." : "Throw 2d for each talent in any order, less 1 for each throw already made."}`,
        `Talents begin at level ${firstLevel("telepathy")}, teleportation at ${firstLevel("teleportation")}. A monthly 2d throw adds a level, up to the rating.`,
      ]}
    >
      <RulesTable
        caption="Age"
        head={["Age", "Rating"]}
        rows={AGES.map((age) => [
          `${age}–${age + YEARS_A_STEP - 1}${age === AGES.at(-1) ? ", and so on" : ""}`,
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
            : talentThrows(psion).map(({ talent, needs: on }) => [talent, `${on}+`, monthly(talent)])
        }
      />
    </Topic>
  );
}
