import { perform, prepare } from "../../../rules/action";
import { advance, type Procedure, type Thrown } from "../../../rules/procedure";
import { Refusal } from "../../../rules/report";
import { CHOOSE } from "../../../rules/telling";
import { rollTheRest } from "../../../sheet/dice/roll";
import { asResult } from "../../../sheet/editor";
import type { Named } from "../../../sheet/kind";
import type { OpenRecord, Result } from "../../../store";
import { type Answer, MAX_WAITING, type SeatRequest } from "../../../table/letters";
import { sendFirst } from "../haste";
import { bookkeeping, type Held, keep, type Phone, tellResult } from "../records";
import { seatOf } from "./letter";
import { type Place, type Table, withPlace } from "./schema";

const GONE = "That fight is no longer at the table.";
const NOT_NOW = "That cannot be done now.";

/** Another tab, or an earlier letter, has answered the request, or it must wait for the bin. */
class NoAnswerError extends Error {}

type Records = { home: Held; scene?: Held };

function withAnswer(table: Table, { id, room }: Place, answer: Answer) {
  const now = table.seats.find((place) => place.id === id);
  if (now?.room !== room || now.answered >= answer.number) throw new NoAnswerError();
  return withPlace(table, id, ({ answers }) => ({
    answered: answer.number,
    answers: [...answers, answer].slice(-MAX_WAITING),
  }));
}

/** Her own totals as throws, and the throw that is wanted next, if any. */
function throwsOf(start: () => Procedure<unknown>, totals: readonly number[]) {
  const thrown: Thrown[] = [];
  let progress = advance(start(), []);
  for (const total of totals) {
    if (progress.done) throw new Refusal("The fight changed while the dice were rolling. Roll again.");
    thrown.push({ ...progress.request, total });
    progress = advance(start(), totals.slice(0, thrown.length));
  }
  return { thrown, needs: progress.done ? undefined : progress.request };
}

/** Resolves to an answer that is still to be stored, or to nothing once the act and its answer are saved together. */
async function carryOut(
  phone: Phone,
  table: OpenRecord,
  place: Place,
  { home, scene }: Records,
  request: SeatRequest,
) {
  const rules = scene?.rules?.scene;
  if (!scene || !rules || scene.record.id !== request.scene || scene.record.stored.peek().row.binned)
    throw new Refusal(GONE);
  const { record, kind } = scene;
  const { number, name } = request;
  const argsIn = (value: Named) => rules.argsOf?.(value, seatIn(value), request) ?? request.args;
  function seatIn(value: Named) {
    if (rules?.moment(value) !== request.moment)
      throw new Refusal("Play has moved on since you asked for that. Choose again.");
    return seatOf(place, { id: record.id, value, rules });
  }
  const before = record.value.peek();
  if (name === CHOOSE) {
    const first = { part: String(Object(argsIn(before)).id), scene: record.id, moment: request.moment };
    if (!seatIn(before).plays.includes(first.part)) throw new Refusal("That is not yours to do.");
    return void (await keep<Table>(table, (latest) =>
      withPlace(withAnswer(latest, place, { number }), place.id, () => ({ first })),
    ));
  }
  const actionsIn = (value: Named) => rules.actionsOf?.(value) ?? kind.actions ?? {};
  const { label, start } = prepare(actionsIn(before), before, seatIn(before), name, argsIn(before));
  const hersToThrow = !rules.ownerRolls?.includes(name);
  const { thrown, needs } = throwsOf(start, hersToThrow ? request.totals : []);
  if (needs && hersToThrow && !request.appDice)
    return {
      number,
      needs: { ...needs, why: rules.tell(before, needs.why, seatIn(before)) ?? "The next throw" },
    };
  const dice = rollTheRest(start(), thrown);
  const { results, saved } = record.changeWith(
    home.record === record ? [table] : [table, home.record],
    label,
    ([latest, seats]) => {
      const answered = withAnswer(seats as Table, place, { number });
      const value = latest as Named;
      const made = perform(actionsIn(value), value, seatIn(value), { name, args: argsIn(value), dice });
      return [asResult(made, label, kind.turnOf?.(made.after)), bookkeeping(answered)];
    },
    {
      checkedLater: true,
      urgent: true,
      check([ofScene, , ofHome = ofScene]) {
        if (ofHome?.row.binned) throw new NoAnswerError();
        if (ofScene?.row.binned) throw new Refusal(GONE);
      },
    },
  );
  await sendFirst(saved);
  tellResult(phone, record.id, results[0] as Result);
}

/** Carries out one request or refuses it. Either way its number is used up, or the seat would jam. */
export async function answer(
  phone: Phone,
  table: OpenRecord,
  place: Place,
  records: Records,
  request: SeatRequest,
) {
  const { scene } = records;
  function refusalOf(error: unknown): Answer | undefined {
    if (error instanceof NoAnswerError) return undefined;
    const [value, rules] = [scene?.record.value.peek(), scene?.rules?.scene];
    const why = error instanceof Refusal ? error.message : NOT_NOW;
    const told =
      value && rules ? rules.tell(value, why, seatOf(place, { id: request.scene, value, rules })) : why;
    return { number: request.number, refusal: (told ?? NOT_NOW).slice(0, 1000) };
  }
  const unstored = await carryOut(phone, table, place, records, request).catch(refusalOf);
  try {
    if (unstored) await keep<Table>(table, (latest) => withAnswer(latest, place, unstored), { urgent: true });
  } catch (error) {
    if (!(error instanceof NoAnswerError)) throw error;
  }
}
