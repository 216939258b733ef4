import { explain } from "../../rules/derived";
import { formatRoll } from "../../rules/dice";
import { AUTOMATIC, attackOdds } from "../../rules/melee/attack";
import { formatRate, rateOfFire } from "../../rules/melee/fire";
import type { Plan } from "../../rules/melee/plan";
import { adjDX } from "../../rules/melee/stats";
import { unsigned } from "../../rules/text";
import { OddsBars } from "../../ui/pictures";
import type { FigureProps } from "./props";

/** The number needed with its terms, and the exact odds. */
export function Forecast({ plan, figure, rules }: Omit<FigureProps, "edit"> & { plan: Plan }) {
  const { needed, dice, stops, weapon } = plan;
  const odds = attackOdds(plan);
  const { hits, misses } = AUTOMATIC[dice];
  const mean = odds.meanWounds.toFixed(odds.meanWounds < 0.1 ? 2 : 1);
  return (
    <>
      <div aria-live="polite">
        <h3>
          {unsigned(needed.value)} or less on {dice === 4 ? "four" : "three"} dice
        </h3>
        <p class="soft">
          {explain(needed)}
          {needed.value < hits && `. ${hits} or less always hits.`}
          {needed.value >= misses && `. ${misses} or more always misses.`}
        </p>
      </div>
      <OddsBars
        odds={[
          { label: "Hit", chance: odds.hit },
          ...(stops ? [{ label: "Wound", chance: odds.wound }] : []),
          ...(weapon.natural
            ? []
            : [{ label: weapon.stone && !stops ? "Break, tip aside" : "Break", chance: odds.break }]),
        ]}
      />
      <small>
        Damage {formatRoll(plan.damage)}
        {plan.chargeFactor > 1 && ", doubled"}
        {stops
          ? `, less ${stops.value}: ${mean} hits an attack on average.`
          : `: ${mean} an attack on average, before armour.`}
        {plan.kind === "shot" && ` Shoots ${formatRate(rateOfFire(weapon, adjDX(figure, rules).value))}.`}
      </small>
    </>
  );
}
