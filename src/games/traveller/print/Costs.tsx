import { capitalise } from "../../../rules/text";
import { quote } from "../../../rules/traveller/cost";
import { formatWeight, liftSteps } from "../../../rules/traveller/lift";
import { existsUnder, POWER_IDS, powerFor } from "../../../rules/traveller/powers";
import { RANGES, rangeLimit } from "../../../rules/traveller/ranges";
import type { Psion } from "../../../rules/traveller/schema";
import { tablesOf } from "../../../rules/traveller/tables";
import { levelOf } from "../../../rules/traveller/talents";
import { HOURS_BEFORE_RECOVERY } from "../../../rules/traveller/uses/time";
import { Ruled } from "../../../ui/ruled";

/** Every power by every range, under the psion's own house rules. Learned powers are ticked. */
export function Costs({ psion }: { psion: Psion }) {
  const { rangeCosts, lostLifts } = tablesOf(psion);
  const powers = POWER_IDS.filter(
    (id) => existsUnder(psion.rules, id) && (id !== "special" || levelOf(psion, id)),
  );
  const rows = powers.map((power) => {
    const { name, talent, level, by } = powerFor(psion, power);
    const costs = RANGES.map((range, at) => {
      const extra = rangeCosts[talent]?.[at];
      if (extra === undefined && at) return "";
      if (by === "weight") return extra ? `L+${extra}` : "L";
      return `${quote(psion, { power, range }).cost?.value}${by ? " each" : ""}`;
    });
    return [
      <>
        {levelOf(psion, talent) >= level ? <b>✓ {name}</b> : name} <small>{capitalise(talent)}</small>
      </>,
      by === "weight" ? "L" : level,
      ...costs,
    ];
  });
  const lifts = liftSteps(psion).map(({ level, kg }) =>
    `L${level} ${formatWeight(kg)}`.replaceAll(" ", "\u00a0"),
  );
  return (
    <div class="psi-paper-costs">
      <Ruled head={["Power, and its full cost by range", "Level", ...RANGES.map(rangeLimit)]} rows={rows} />
      <p>
        <b>Lifts by level:</b> {lifts.join(" · ")}.{" "}
        {lostLifts.length > 0 && `The source is illegible at L${lostLifts.join(", L")}. `}
        <b>Points:</b>{" "}
        {psion.rules === "burke"
          ? "a running power holds its points until it stops."
          : `1 returns each hour, after ${HOURS_BEFORE_RECOVERY} hours without a use.`}{" "}
        {Object.keys(psion.house).length ? "House rules apply." : "Book 3’s range costs are unconfirmed."}
      </p>
    </div>
  );
}
