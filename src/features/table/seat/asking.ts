import { dequal } from "dequal";
import { useLayoutEffect } from "preact/hooks";
import { diceQuestion, tableDice } from "../../../sheet/dice/roll";
import type { OpenRecord } from "../../../store";
import { notice, showProblem } from "../../../ui/notice";
import { dismiss, request } from "../guest/requests";
import type { SeatValue } from "../guest/schema";

const latest = (seat: OpenRecord) => seat.value.peek() as SeatValue;

/** Asks for an act in the scene that she sees. What is waiting already is not asked twice. */
export async function askFor(seat: OpenRecord, name: string, args: unknown) {
  const { letter, requests } = latest(seat);
  const last = requests.at(-1);
  if (!letter?.scene) return;
  const { id: scene, moment } = letter.scene;
  // Storage drops undefined fields.
  const json = JSON.stringify;
  if (last && json([last.name, last.args, last.moment]) === json([name, args, moment])) return;
  // The next request would overtake one that comes back for her dice.
  if (last && !last.appDice)
    return showProblem("With your own dice, wait for the answer to your last request.");
  notice.value = undefined;
  await request(seat, { scene, moment, name, args, totals: [], appDice: !tableDice.peek() }).catch(
    showProblem,
  );
}

/** Tells of a refusal, or asks for the throw that the referee's phone needs. The seat keeps either over a reload. */
export function useAnswer(seat: OpenRecord, open: SeatValue["open"], passed: boolean) {
  useLayoutEffect(() => {
    if (!open) return;
    const { needs, refusal } = open.answer;
    const { totals } = open.request;
    const cancel = () => void dismiss(seat).catch(showProblem);
    if (!needs || passed) {
      showProblem(refusal ?? "Play has moved on, so that throw is not needed.");
      return cancel();
    }
    const again = (totals: number[], appDice = false) =>
      dequal(latest(seat).open, open) &&
      request(seat, { ...open.request, totals, appDice }).catch(showProblem);
    const suspend = () => {
      diceQuestion.value = undefined;
    };
    diceQuestion.value = {
      label: "Your dice",
      request: needs,
      thrown: totals.map((total, at) => ({ dice: 1, why: `Throw ${at + 1}`, total })),
      answer: (total) => again([...totals, total]),
      back: () => again(totals.slice(0, -1)),
      rollTheRest: () => again(totals, true),
      cancel,
      suspend,
    };
    return suspend;
  }, [open?.request.number, passed]);
}
