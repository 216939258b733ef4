import { dequal } from "dequal";
import { useLayoutEffect } from "preact/hooks";
import * as z from "zod/mini";
import { gameSchema } from "../../rules/tartars/schema";
import type { View } from "../../rules/tartars/view";
import { useKept } from "../../sheet/useKept";

const schema = z.object({ tartars: gameSchema.shape.orders, martyrs: gameSchema.shape.orders });
const NONE = { tartars: [], martyrs: [] };

/** The last orders of the side in play. Ranges on a physical board are public, and often the same next turn. */
export function useEarlierOrders({ orders, turn, step, onScreen }: View) {
  const [earlier, keep] = useKept("earlierOrders", schema, NONE);
  useLayoutEffect(() => {
    if (onScreen) return;
    const next = step === "setup" ? NONE : orders.length ? { ...earlier, [turn]: orders } : earlier;
    if (!dequal(next, earlier)) keep(next);
  }, [orders, step]);
  return earlier[turn];
}
