import { useEffect, useState } from "preact/hooks";
import type { Fighter } from "../../../rules/melee/fight/schema";
import { bandOf } from "../../../rules/melee/fight/together";
import type { Situation } from "../../../rules/melee/situation";
import { ATTACK_NAMES } from "../../../rules/melee/situation";
import type { FightProps } from "./props";

type Props = FightProps & { leader: Fighter; situation: Situation; queue: Fighter[] };

/** Has like figures attack together. Counting them is slow in a large fight, so it waits until a result is painted. */
export function Together({ fight, act, leader, situation, queue }: Props) {
  const [count, setCount] = useState(0);
  const band = () => bandOf(fight, leader, situation, queue).map(({ id }) => id);
  useEffect(() => setCount(band().length));
  if (count < 2) return null;
  return (
    <button type="button" class="together" onClick={() => act("strikeTogether", { ids: band(), situation })}>
      {`These ${count} ${ATTACK_NAMES[situation.kind].toLowerCase()}`}
    </button>
  );
}
