import * as z from "zod/mini";
import { passTime } from "../../../rules/campaign/acts";
import { SPAN_UNITS, type SpanUnit } from "../../../rules/campaign/calendar";
import { diceQuestion, promptScreen, tableDice } from "../../../sheet/dice/roll";
import { keepWaitingDice, readWaitingDice } from "../../../sheet/dice/waiting";
import type { Running } from "../useCampaign";

const spanSchema = z.object({ count: z.int(), unit: z.enum(SPAN_UNITS) });

export const letTimePass = ({ perform }: Running, count: number, unit: SpanUnit) =>
  perform(passTime(count, unit), { asking: { name: "time", args: { count, unit } } });

/** Opens the dice prompt again for time whose throws a restart or the lock interrupted. */
export function resumeTime(running: Running) {
  const { kept } = promptScreen;
  const waiting = kept && tableDice.peek() && !diceQuestion.peek() ? readWaitingDice(kept) : undefined;
  const span = spanSchema.safeParse(waiting?.asking?.args).data;
  if (!kept || !waiting || !span) return;
  // The prompt notes the request anew. If no throw is needed any more, it must not come up at each opening.
  keepWaitingDice(kept, { label: waiting.label, thrown: waiting.thrown });
  letTimePass(running, span.count, span.unit);
}
