import { newId } from "../../../store";
import { KEY_BYTES, ROOM_BYTES } from "../../../table/invitation";
import { defineDeviceKind } from "../deviceKind";
import { type SeatValue, seatSchema } from "./schema";

export const newSeat = (): SeatValue => ({
  name: "",
  room: newId(ROOM_BYTES),
  key: newId(KEY_BYTES),
  via: { type: "codes" },
  phone: newId(),
  player: "",
  asked: 0,
  requests: [],
  delivered: 0,
  refused: [],
});

export const kind = defineDeviceKind(seatSchema, newSeat, ({ sheet }) => sheet);
