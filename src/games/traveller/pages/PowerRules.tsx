import { capitalise, unsigned } from "../../../rules/text";
import { formatWeight } from "../../../rules/traveller/lift";
import { ATTACKS, existsUnder, POWER_IDS, POWERS } from "../../../rules/traveller/powers";
import { RANGES, rangeLimit, rangeName } from "../../../rules/traveller/ranges";
import type { Psion } from "../../../rules/traveller/schema";
import { NUMBERS, RANGE_COSTS, tablesOf } from "../../../rules/traveller/tables";
import { talentsUnder } from "../../../rules/traveller/talents";
import { KEPT_ON } from "../../../rules/traveller/uses/devices";
import { ASSAULT_ADDS } from "../../../rules/traveller/uses/perform";
import { HOURS_UNCONSCIOUS } from "../../../rules/traveller/uses/running";
import { BURKE_ARTIFICIAL } from "../../../rules/traveller/uses/shield";
import { HOURS_BEFORE_RECOVERY } from "../../../rules/traveller/uses/time";
import { RulesTable, Unconfirmed } from "../../../ui/reference";
import { Topic } from "./parts";
import "./ranges.css";

export function PowerRules({ psion }: { psion: Psion }) {
  const burke = psion.rules === "burke";
  const { rangeCosts, liftKg, lostLifts, blastOn, book3Shield } = tablesOf(psion);
  const ranged = talentsUnder(psion.rules).filter((talent) => rangeCosts[talent]);
  return (
    <>
      <Topic
        title="Powers"
        open
        points={[
          "A use needs the talent at the power’s level, and enough points for its cost and its range. She has as many points as her rating.",
          burke
            ? "A running power holds its points, and frees them when it stops."
            : `Spent points come back at 1 an hour, after ${HOURS_BEFORE_RECOVERY} hours without a use.`,
        ]}
      >
        <RulesTable
          caption="Powers"
          head={["Power", "Level", "Cost"]}
          rows={POWER_IDS.filter((id) => id !== "special" && existsUnder(psion.rules, id)).map((id) => {
            const { name, talent, level, cost, by } = POWERS[id];
            return [
              <>
                {name} <small>{talent}</small>
              </>,
              by === "weight" ? "by weight" : level,
              by === "weight" ? "the level" : `${cost}${by ? " a point" : ""}`,
            ];
          })}
        />
      </Topic>
      <Topic title="Range" points={["Add these points to the cost. Awareness has no range."]}>
        <div class="trav-ranges">
          <RulesTable
            caption="Range costs"
            head={[
              "Range",
              ...ranged.map((talent) => capitalise(talent) + (talent in RANGE_COSTS ? "*" : "")),
            ]}
            rows={RANGES.map((range, at) => [
              `${capitalise(rangeName(range))}, ${rangeLimit(range).replace(" ", "\u00a0")}`,
              ...ranged.map((talent) => rangeCosts[talent]?.[at] ?? "–"),
            ])}
          />
        </div>
        <p>
          * <Unconfirmed />
        </p>
      </Topic>
      <Topic
        title="Telekinesis"
        points={[
          "A lift uses the lowest level that is enough.",
          burke &&
            "The lost weights cannot be read in the source. We invent none: type your own under House rules.",
        ]}
      >
        <RulesTable
          caption="Weights"
          head={["Level", "Lifts"]}
          rows={liftKg.flatMap((kg, at) =>
            kg || lostLifts.includes(at + 1) ? [[at + 1, kg ? formatWeight(kg) : "lost"]] : [],
          )}
        />
      </Topic>
      <Topic
        title="Attacks and shields"
        points={[
          `An attacker must know where the victim is. An unshielded mind always falls; a shielded one does on 2d + rating − shield, ${blastOn}+ (unconfirmed).`,
          burke
            ? `Stun leaves him ${ATTACKS.stun}; injure, ${ATTACKS.injure}; kill, ${ATTACKS.kill}. Animals always kill.`
            : `Assault leaves him ${ATTACKS.assault}, with 2d+${ASSAULT_ADDS} wounds.`,
          burke
            ? `A natural shield equals the rating. An artificial one has strength ${BURKE_ARTIFICIAL}, and keeps out all telepathy.`
            : `A telepath’s shield equals her rating. An artificial one has strength ${book3Shield} (unconfirmed).`,
          burke &&
            `Mind control seizes an unshielded mind in six seconds. It ends when dropped, when the victim is shielded or out of range, or when either dies. His death knocks her out for ${HOURS_UNCONSCIOUS} hours.`,
        ]}
      />
      <Topic
        title="Drugs and devices"
        points={[
          "Drugs give points, not levels, and work one at a time. Their numbers are all unconfirmed.",
          "A device gives a power for the wearer’s points, a power with its own points, or points alone. None is for sale.",
          `A device that the law finds is seized, except at law level 0 on 2d ${KEPT_ON}+.`,
        ]}
      />
      <Topic
        title="Unconfirmed numbers"
        points={[
          "No rulebook has confirmed these, or the starred range costs. Change them under House rules on a sheet.",
        ]}
      >
        <RulesTable
          caption="Unconfirmed numbers"
          head={["Number", "We use"]}
          rows={Object.values(NUMBERS).map(([name, usual]) => [name, unsigned(usual)])}
        />
      </Topic>
    </>
  );
}
