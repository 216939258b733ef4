import { Refusal } from "../../../rules/report";
import type { OpenRecord } from "../../../store";
import { MAX_WAITING, type OwnerLetter, type SeatRequest } from "../../../table/letters";
import { sendFirst } from "../haste";
import { keep } from "../records";
import type { SeatValue } from "./schema";

type Asking = Omit<SeatRequest, "number">;

/** Stores a request, which is sent once it is saved. */
export const request = (seat: OpenRecord, asking: Asking) =>
  sendFirst(
    keep<SeatValue>(
      seat,
      ({ open: _, ...latest }) => {
        if (latest.requests.length >= MAX_WAITING)
          throw new Refusal(`${MAX_WAITING} requests are waiting for the referee already.`);
        const asked = latest.asked + 1;
        return { ...latest, asked, requests: [...latest.requests, { ...asking, number: asked }] };
      },
      { urgent: true, checkedLater: true },
    ),
  );

/** Puts away a refusal, or a roll that she gives up. */
export const dismiss = (seat: OpenRecord) => keep<SeatValue>(seat, ({ open: _, ...latest }) => latest);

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
