import { formatRoll } from "../../../rules/dice";
import { capitalise, unsigned } from "../../../rules/text";
import { isPlayers } from "../../../rules/traveller/combat/actions";
import { attackerOf, inHandOf, shotsLeft, wornBy } from "../../../rules/traveller/combat/arms";
import { planAttack } from "../../../rules/traveller/combat/attack";
import { armorHead } from "../../../rules/traveller/combat/listed";
import { numbersFor } from "../../../rules/traveller/combat/weapons";
import { ARMORS, COMBAT_RANGES } from "../../../rules/traveller/combat/weaponTable";
import { rangeName } from "../../../rules/traveller/ranges";
import type { Psion } from "../../../rules/traveller/schema";
import { Box } from "../../../ui/paper";
import { Ruled } from "../../../ui/ruled";

/** Paper outlasts an empty gun or a belt that is on, so its grid leaves both out. */
function armsOf(psion: Psion) {
  const house = psion.combatHouse;
  const held = inHandOf(psion);
  const attacker = {
    ...attackerOf(psion, {}, { player: isPlayers(psion, {}), house }),
    shots: undefined,
    belt: false,
  };
  const left = shotsLeft(held, house);
  const plans = COMBAT_RANGES.map((range) =>
    ARMORS.map((armor) => planAttack(attacker, { armor }, range, {}, house)),
  );
  const { damage, throws } = planAttack(attacker, { armor: "none" }, "short", {}, house);
  return {
    name: held.name,
    wounds: formatRoll(damage) + (throws > 1 ? ", two throws" : ""),
    shots: left === undefined ? "–" : `${left} of ${numbersFor(held.weapon, house).shots}`,
    armor: wornBy(psion)?.name ?? "None",
    grid: plans.map((row) => row.map(({ needed, whyNot }) => (whyNot.length ? "–" : `${unsigned(needed)}+`))),
  };
}

export function Arms({ psion }: { psion?: Psion }) {
  const arms = psion && armsOf(psion);
  return (
    <div class="psi-paper-pair">
      <div class="psi-paper-arms">
        <Box label="Weapon in hand" value={arms?.name} />
        <Box label="Wounds it deals" value={arms?.wounds} />
        <Box label="Armour worn" value={arms?.armor} />
        <Box label="Shots left" value={arms?.shots} />
      </div>
      <Ruled
        class="psi-paper-grid"
        head={["To hit", ...ARMORS.map(armorHead)]}
        rows={COMBAT_RANGES.map((range, at) => [capitalise(rangeName(range)), ...(arms?.grid[at] ?? [])])}
      />
    </div>
  );
}
