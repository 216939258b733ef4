import * as z from "zod/mini";
import { Refusal } from "../../../rules/report";
import { type OpenRecord, plainKept } from "../../../store";
import { MAX_WAITING, type OwnerLetter, requestSchema, type SeatRequest } from "../../../table/letters";
import { keep } from "../records";
import type { SeatValue } from "./schema";

type Asking = Omit<SeatRequest, "number">;

const withNothingOpen = ({ open: _, ...seat }: SeatValue) => seat;
const noteName = ({ id }: OpenRecord) => `${id}.requests`;
const noteSchema = z.array(requestSchema);

/** The requests that were waiting at her last tap. Web storage takes them at once, where a transaction takes a frame. */
export const notedFor = (seat: OpenRecord) => noteSchema.safeParse(plainKept.get(noteName(seat))).data ?? [];

/** The seat with those of the noted requests that it has never had. */
export function withNoted(seat: SeatValue, noted: SeatRequest[]): SeatValue {
  const fresh = noted.filter(({ number }) => number > seat.asked);
  const asked = fresh.at(-1)?.number;
  return asked ? { ...withNothingOpen(seat), asked, requests: [...seat.requests, ...fresh] } : seat;
}

function withRequest(seat: SeatValue, asking: Asking) {
  if (seat.requests.length >= MAX_WAITING)
    throw new Refusal(`${MAX_WAITING} requests are waiting for the referee already.`);
  return withNoted(seat, [{ ...asking, number: seat.asked + 1 }]);
}

/** Stores a request. It is sent once it is noted or, where web storage is blocked or full, once it is saved. */
export async function request(seat: OpenRecord, asking: Asking) {
  const { asked, requests } = withRequest(withNoted(seat.value.peek() as SeatValue, notedFor(seat)), asking);
  plainKept.set(noteName(seat), requests);
  const noted = notedFor(seat);
  const isNoted = noted.at(-1)?.number === asked;
  await keep<SeatValue>(
    seat,
    (latest) => (isNoted ? withNoted(latest, noted) : withRequest(latest, asking)),
    {
      checkedLater: true,
    },
  );
}

/** Puts away a refusal, or a roll that she gives up. */
export const dismiss = (seat: OpenRecord) => keep<SeatValue>(seat, withNothingOpen);

/** The seat once a letter has come. While the referee's record is locked away, she keeps her last view of it. */
export function withLetter(seat: SeatValue, letter: OwnerLetter): SeatValue {
  const { answered, answers } = letter;
  const open = seat.requests.flatMap((request) => {
    const answer = answers.find(({ number }) => number === request.number);
    return answer && (answer.refusal || answer.needs) ? { request, answer } : [];
  });
  const known = seat.letter;
  const kept = letter.stalled &&
    known && { title: known.title, kind: known.kind, home: letter.home ?? known.home, scene: known.scene };
  return {
    ...seat,
    name: (letter.title || seat.name).slice(0, 120),
    letter: { ...letter, ...kept },
    asked: Math.max(seat.asked, answered),
    requests: seat.requests.filter(({ number }) => number > answered),
    open: open.at(-1) ?? seat.open,
  };
}
