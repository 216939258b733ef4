import * as z from "zod/mini";
import { readJson, writeJson } from "../../../store";
import { MAX_SEATS } from "../../../table/letters";
import { type SeatValue, seatSchema } from "./schema";

// A seat that she leaves is erased, but for how far her sheet had got. Without that, she is offered the referee's copy.

const KEY = "muster:receipts";

const { phone, sheet, delivered, refused } = seatSchema.shape;
const receiptSchema = z.object({ phone, sheet, delivered, refused });

export const receipts = () => z.array(receiptSchema).safeParse(readJson(KEY)).data ?? [];

export function keepReceipt(seat: SeatValue) {
  if (seat.sheet) writeJson(KEY, [...receipts(), receiptSchema.parse(seat)].slice(-MAX_SEATS));
}
