import { armorOf } from "../../../rules/melee/armor";
import { AUTOMATIC } from "../../../rules/melee/attack";
import type { HouseRules } from "../../../rules/melee/editions";
import { newFigure } from "../../../rules/melee/kit";
import { adjDX } from "../../../rules/melee/stats";
import { breaksStoneOn } from "../../../rules/melee/stone";
import { signed } from "../../../rules/text";

/** The three rules that are easiest to forget at the table. */
export function Foot({ rules }: { rules: HouseRules }) {
  const bronze = armorOf("bronze", rules);
  const pikeman = { ...newFigure("hoplite", rules), shield: "none", phalanx: true } as const;
  const breaksOn = (id: "chainmail" | "plate") => breaksStoneOn(armorOf(id, rules));
  return (
    <footer class="melee-foot">
      <p>
        <b>Bronze</b> stops {bronze.stops} hits, allows MA {bronze.ma} and costs {signed(bronze.dx)} DX. With
        a pike ready in a phalanx, or a Macedonian pike anywhere, it costs{" "}
        {signed(adjDX(pikeman, rules).value - pikeman.dx)}.
      </p>
      <p>
        <b>Choke-up.</b> If a foe closes in while a pike or lance is held out, the next strike is at −1 DX for
        each extra hex it was held out.
      </p>
      <p>
        <b>Breakage.</b> When a stone tip hits metal and does no harm, roll 1d: it breaks on{" "}
        {breaksOn("chainmail")} against mail{bronze.metal && " or bronze"}, and on 1–{breaksOn("plate")}{" "}
        against plate. To hit on 3d, {AUTOMATIC[3].drops} drops a weapon and {AUTOMATIC[3].breaks} breaks it.
      </p>
    </footer>
  );
}
