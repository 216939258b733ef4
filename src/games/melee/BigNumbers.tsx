import { formatRoll } from "../../rules/dice";
import { isShieldSlung, readyWeapon } from "../../rules/melee/carried";
import type { HouseRules } from "../../rules/melee/editions";
import { canPlan, weaponUsed } from "../../rules/melee/plan";
import type { Figure } from "../../rules/melee/schema";
import { adjDX, attackBar, hitsStopped, movement } from "../../rules/melee/stats";
import { capitalise } from "../../rules/text";
import { Note } from "../../ui/Note";
import { Stat } from "../../ui/Stat";
import { BARE_HANDS, weaponLine } from "./setup/gear";

export function BigNumbers({ figure, rules }: { figure: Figure; rules: HouseRules }) {
  const weapon = canPlan(figure, rules) ? weaponUsed(figure, "equal", rules) : undefined;
  const bar = attackBar(figure, rules);
  const slung = isShieldSlung(figure, rules) && (
    <Note>
      The {weapon?.name} takes both hands, so the shield is slung: it stops nothing and costs no DX.
    </Note>
  );
  return (
    <div class="stats">
      <Stat label="adjDX" value={adjDX(figure, rules)}>
        <p class="soft">Adjusted DX: roll this or less on three dice to hit. The highest acts first.</p>
        {slung}
      </Stat>
      <Stat label="MA" value={movement(figure, rules)}>
        <p class="soft">Movement allowance: the most hexes he can move in a turn.</p>
      </Stat>
      <Stat label="Stops" value={hitsStopped(figure, rules, "front")}>
        <p class="soft">
          Hits taken off each attack from the front. From the side or rear only armour counts, and stops{" "}
          {hitsStopped(figure, rules, "rear").value}.
        </p>
        {slung}
      </Stat>
      <Stat label="Damage" value={weapon ? formatRoll(weapon.damage) : "none"}>
        {weapon && (
          <>
            <p>
              <b>{capitalise(weapon.name)}</b>: {weaponLine(weapon)}
            </p>
            <p class="soft">
              Roll {formatRoll(weapon.damage)} on a hit, then take off what the foe’s armour and shield stop.
            </p>
          </>
        )}
        {figure.grappling && !readyWeapon(figure, rules) && (
          <p class="soft">That is against a foe of equal ST. By the foe’s ST: {BARE_HANDS}.</p>
        )}
        {bar && <Note>{bar}</Note>}
      </Stat>
    </div>
  );
}
