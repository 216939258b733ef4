import { useLayoutEffect } from "preact/hooks";
import { SIDES } from "../../rules/dice";
import { formatDice } from "../../rules/procedure";
import { plural } from "../../rules/text";
import { Dialog } from "../../ui/Dialog";
import { NumberPad } from "../../ui/NumberPad";
import { useRecords } from "../records";
import { diceQuestion, promptScreen } from "./roll";

const SHOWN_THROWS = 3;

/** Asks for the table's dice, one total at a time. Behind a curtain the question waits unseen, with its totals. */
export function DicePrompt({ curtained = false }) {
  const { kept } = useRecords();
  // A question belongs to the screen that asked it.
  useLayoutEffect(() => {
    promptScreen.kept = kept;
    return () => {
      diceQuestion.peek()?.suspend();
      if (promptScreen.kept === kept) promptScreen.kept = undefined;
    };
  }, [kept]);
  const question = diceQuestion.value;
  if (!question || curtained) return null;
  const { request, thrown } = question;
  return (
    <Dialog insistent title={question.label} onClose={question.cancel}>
      <div aria-live="polite">
        <h3>{request.why}</h3>
        <p class="soft">
          Throw {request.sides ? formatDice(request) : plural(request.dice, "die", "dice")} and tap{" "}
          {request.dice > 1 ? "the total" : "what it shows"}.
        </p>
      </div>
      <NumberPad
        label="Total"
        min={request.dice}
        max={request.dice * (request.sides ?? SIDES)}
        shown={4 * SIDES}
        onPick={question.answer}
      />
      <p class="soft">
        {thrown
          .slice(-SHOWN_THROWS)
          .map(({ why, total }) => `${why}: ${total}`)
          .join(" · ")}
      </p>
      <div class="actions">
        <button type="button" class="quiet" disabled={!thrown.length} onClick={question.back}>
          Back
        </button>
        <button type="button" onClick={question.rollTheRest}>
          {thrown.length ? "Roll the rest for me" : "Roll for me"}
        </button>
      </div>
    </Dialog>
  );
}
