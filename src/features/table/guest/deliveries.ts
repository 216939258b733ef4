import type { Named } from "../../../sheet/kind";
import {
  delivered,
  InvalidError,
  MissingError,
  type OpenRecord,
  type Result,
  StorageError,
} from "../../../store";
import { MAX_WAITING, type OwnerLetter } from "../../../table/letters";
import { messageOf } from "../../../ui/notice";
import { bookkeeping, type Held, keep, type Phone, savedValue, tellResult } from "../records";
import type { SeatValue } from "./schema";

type Delivery = OwnerLetter["deliveries"][number];

function resultOf(sheet: Held, value: Named, delivery: Delivery): Result {
  const { label, lines } = delivery;
  const head = { verdict: "From the referee", detail: lines[0] ?? label };
  const log = (lines.length ? lines : [label]).map((text, at) => ({ text, ...(!at && { head }) }));
  return { value: delivered(sheet, value, delivery), label, log };
}

/** Makes one delivery on her own sheet, and counts it in the same transaction, so that it is made exactly once. */
async function take(phone: Phone, seat: OpenRecord, sheet: Held, delivery: Delivery) {
  const { number, label } = delivery;
  if (savedValue<SeatValue>(seat).refused.some((each) => each.number === delivery.undoes))
    return keep<SeatValue>(seat, (latest) => ({ ...latest, delivered: Math.max(latest.delivered, number) }));
  try {
    const { results, saved } = sheet.record.changeWith([seat], label, ([value, latest]) =>
      (latest as SeatValue).delivered >= number
        ? []
        : [
            resultOf(sheet, value as Named, delivery),
            bookkeeping({ ...(latest as SeatValue), delivered: number } as SeatValue),
          ],
    );
    await saved;
    if (results[0]) tellResult(phone, sheet.record.id, results[0]);
  } catch (error) {
    // Neither is the delivery's fault, so it waits.
    if (error instanceof StorageError || error instanceof MissingError) throw error;
    const why =
      error instanceof InvalidError ? `Her sheet cannot take it. ${error.message}` : messageOf(error);
    await keep<SeatValue>(seat, (latest) => ({
      ...latest,
      delivered: Math.max(latest.delivered, number),
      refused: [...latest.refused, { number, why: why.slice(0, 1000) }].slice(-MAX_WAITING),
    }));
    phone.tell(sheet.record.id, { text: `“${label}” from the referee was refused. ${why}`, problem: true });
  }
}

export async function takeDeliveries(
  phone: Phone,
  seat: OpenRecord,
  sheet: Held,
  deliveries: readonly Delivery[],
) {
  for (const delivery of deliveries)
    if (delivery.number > savedValue<SeatValue>(seat).delivered) await take(phone, seat, sheet, delivery);
}
