import { explain } from "../../rules/derived";
import { readyWeapon } from "../../rules/melee/carried";
import { neededToHit, spendChokeUp } from "../../rules/melee/reach";
import { attackBar } from "../../rules/melee/stats";
import { unsigned } from "../../rules/text";
import { Card } from "../../ui/Card";
import { Note } from "../../ui/Note";
import type { CardProps } from "./gear";

export function NextStrike({ value, edit }: CardProps) {
  const bar = attackBar(value, value.rules);
  const shoots = readyWeapon(value, value.rules)?.missile;
  const needed = neededToHit(value, value.rules);
  return (
    <Card title={shoots ? "Next shot" : "Next strike"}>
      {bar ? (
        <Note>{bar}</Note>
      ) : (
        <div aria-live="polite">
          <h3>{unsigned(needed.value)} or less on three dice</h3>
          <p class="soft">{explain(needed)}</p>
          <p class="soft">5 or less always hits; 16 or more misses.</p>
        </div>
      )}
      {value.chokeUp > 0 && !bar && !shoots && (
        <button type="button" onClick={() => edit("Strike made", spendChokeUp)}>
          Strike made: end the choke-up
        </button>
      )}
    </Card>
  );
}
