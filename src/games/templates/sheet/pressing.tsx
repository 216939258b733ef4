// A button's questions and odds: in its dialog, and above the bar for the main one.
import * as z from "zod/mini";
import { formatChance } from "../../../rules/odds";
import { shownAsks } from "../../../rules/templates/entering";
import { formatValue } from "../../../rules/templates/formula/values";
import { own, type Sheet } from "../../../rules/templates/sheet";
import type { ShownField } from "../../../rules/templates/shown";
import { type FieldOf, type Scalar, scalarSchema } from "../../../rules/templates/template";
import { useKept } from "../../../sheet/useKept";
import { MainAction, NextAct } from "../../../ui/bar";
import { Dialog } from "../../../ui/Dialog";
import { Note, Problem } from "../../../ui/Note";
import { OddsBars } from "../../../ui/pictures";
import { Steady } from "../../../ui/Steady";
import { Trailing } from "../../../ui/Trailing";
import { settleFields } from "../../../ui/unsettled";
import { Control } from "./Control";
import { asksFirst, hasStep, type Play, TAPPED, wordsOf } from "./play";
import { useOdds } from "./useOdds";

type Answers = Record<string, Scalar>;

const keptSchema = z.record(z.string(), z.record(z.string(), scalarSchema));

/** Each button's last answers, by its id. They belong to this phone. */
export const useAnswers = () => useKept<Record<string, Answers>>("answers", keptSchema, {});

type Props = { sheet: Sheet; shown: ShownField; play: Play; kept: ReturnType<typeof useAnswers> };

export const FREEZE_WARNING = "What is frozen can never be changed, and Undo cannot take a freeze back.";

const answersOf = (asks: ShownField[]): Answers =>
  Object.fromEntries(asks.map(({ field, value = "" }) => [field.id, value]));

function pressingOf({ sheet, shown: { field, row }, kept: [kept] }: Props) {
  const asks = shownAsks(sheet, field as FieldOf<"button">, row, own(kept, field.id) ?? {});
  return { asks, pressing: { field: field.id, row, answers: answersOf(asks), at: 0 } };
}

export function PressDialog(props: Props & { onClose: () => void }) {
  const { sheet, shown, play, onClose } = props;
  const { field } = shown;
  const { asks, pressing } = pressingOf(props);
  const odds = useOdds(sheet, pressing);
  const keep = (answers: Answers) => props.kept[1]((all) => ({ ...all, [field.id]: answers }));
  function press() {
    if (!settleFields()) return;
    onClose();
    // Typed words, such as a name, are for one press.
    play
      .act("press", { ...pressing, at: Date.now() }, TAPPED)
      .then(({ ok }) => ok && keep(answersOf(asks.filter((ask) => ask.field.type !== "text"))));
  }
  return (
    <Dialog title={field.label} onClose={onClose}>
      {field.hint && <small>{field.hint}</small>}
      {asks.map((ask) => (
        <div key={ask.field.id} class="field">
          <Control shown={ask} onChange={({ to }) => keep({ ...pressing.answers, [ask.field.id]: to })} />
          {ask.field.hint && <small>{ask.field.hint}</small>}
        </div>
      ))}
      {"refusal" in odds ? (
        <Problem>{odds.refusal}</Problem>
      ) : (
        hasStep(field, "roll") && (
          <>
            <OddsBars odds={odds.outcomes.map(({ verdict, chance }) => ({ label: verdict, chance }))} />
            {odds.sampled && (
              <small>
                {odds.outcomes.length ? "These odds are sampled." : "These odds are too much work to find."}
              </small>
            )}
          </>
        )
      )}
      {hasStep(field, "freeze") && <Note>{FREEZE_WARNING}</Note>}
      <button type="button" class="primary tp-go" disabled={"refusal" in odds} onClick={press}>
        {field.label}
      </button>
    </Dialog>
  );
}

/** Verdicts that fit on the pinned line. */
const PINNED = 3;

function Chances(props: Props) {
  const { asks, pressing } = pressingOf(props);
  const { field } = props.shown;
  const odds = useOdds(props.sheet, pressing);
  // A button with questions may well be allowed once they are answered.
  if ("refusal" in odds ? asks.length && !hasStep(field, "roll") : !hasStep(field, "roll")) return null;
  if ("outcomes" in odds && odds.outcomes.length === 1 && !asks.length) return null;
  return (
    <NextAct>
      <button
        type="button"
        class="option quiet tp-next"
        aria-haspopup="dialog"
        onClick={() => props.play.open(props.shown)}
      >
        <small>
          {[`Odds: ${field.label}`, ...asks.map((ask) => `${ask.field.label} ${wordsOf(ask)}`)].join(" · ")}
        </small>{" "}
        {"refusal" in odds ? (
          <span class="danger">{odds.refusal}</span>
        ) : (
          <b>
            {odds.sampled && "Sampled: "}
            {odds.spread
              ? `${formatValue(odds.spread.least)} to ${formatValue(odds.spread.most)}, average ${formatValue(odds.spread.mean)}`
              : [...odds.outcomes]
                  .sort((a, b) => b.chance - a.chance)
                  .slice(0, PINNED)
                  .map(({ verdict, chance }, at) => (
                    <span key={verdict}>
                      {at > 0 && " · "}
                      {verdict} <strong>{formatChance(chance)}</strong>
                    </span>
                  ))}
          </b>
        )}
      </button>
    </NextAct>
  );
}

/** The main button, in the bar. Its odds follow a frame behind a result. */
export function Main(props: Props) {
  const { sheet, shown, play, kept } = props;
  const { id, label } = shown.field;
  const press = () =>
    asksFirst(shown.field) ? play.open(shown) : play.act("press", { field: id, at: Date.now() }, TAPPED);
  return (
    <>
      <Trailing by={sheet}>
        <Steady by={[sheet, id, kept[0]]}>
          <Chances {...props} />
        </Steady>
      </Trailing>
      <MainAction onClick={() => settleFields() && press()}>
        <span class="tp-main">{label}</span>
      </MainAction>
    </>
  );
}
