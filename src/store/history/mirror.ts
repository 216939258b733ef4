import { dequal } from "dequal";
import type { Delivery } from "../database/rows";
import type { Value } from "../kinds";
import type { Loaded } from "../records/loaded";
import { validate } from "../validate";
import { carry } from "./carry";
import { revise, type Step } from "./revise";
import { readStates } from "./stacks";

// A mirror is this phone's copy of a record that another phone owns. Each change to it is owed to that phone.

/** A value with a delivery made on it. Throws if the delivery no longer fits. */
export const delivered = (
  { kind }: Pick<Loaded, "kind">,
  value: Value,
  { before, after }: Pick<Delivery, "before" | "after">,
) => validate(kind.schema, carry(value, before, after));

/** What the owning phone says: its value, with the deliveries up to `delivered` taken or refused. Null ends the mirroring. */
export type MirrorNews = {
  value?: Value;
  delivered: number;
  refused: readonly { number: number; why: string }[];
} | null;

/** A stack without the steps from before the mirroring, whose Undo would write an old value over the owner's changes. */
async function sinceMirrored(record: Loaded, stack: number[]) {
  const ends = await readStates(record, [...stack.slice(0, 1), ...stack.slice(-1)]);
  if (ends.every(({ made }) => made)) return stack;
  return (await readStates(record, stack)).flatMap(({ made, revision }) => (made ? revision : []));
}

/** Brings a mirror up to its owner's value, with the deliveries that are still on their way made on top. */
export async function mirrorSteps(record: Loaded, news: MirrorNews, stamp: number): Promise<Step[]> {
  const { owed = { sent: 0, waiting: [] }, ...row } = record.row;
  const waiting = owed.waiting.filter(({ number }) => number > (news?.delivered ?? 0));
  const value = !news?.value
    ? record.value
    : waiting.reduce((latest, delivery) => {
        try {
          return delivered(record, latest, delivery);
        } catch {
          // The owner's phone will refuse it, and say why.
          return latest;
        }
      }, news.value);
  const now = news ? { ...row, owed: { sent: Math.max(owed.sent, news.delivered), waiting } } : row;
  if (dequal(value, record.value) && dequal(now, record.row)) return [];
  const refusals = (news?.refused ?? []).flatMap(({ number, why }) => {
    const label = owed.waiting.find((each) => each.number === number)?.label;
    return label
      ? { text: `The player's phone refused “${label}”. ${why}`, head: { verdict: "Refused", detail: label } }
      : [];
  });
  const notable = refusals.length ? [] : (record.kind.notable?.(record.value, value) ?? []);
  const log = notable.length ? [{ text: "Changed on the player's phone", notable }] : refusals;
  const [undo = [], redo = []] = await Promise.all(
    [row.undo, row.redo].map((stack) => (dequal(value, record.value) ? stack : sinceMirrored(record, stack))),
  );
  const typing = undo.length ? row.typing : null;
  return [
    await revise(
      { ...record, row: now },
      { value, log, stamp, undo, redo, typing, change: { label: "" }, fromOwner: true },
    ),
  ];
}
