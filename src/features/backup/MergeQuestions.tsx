import type { Answer, Merge } from "../../transfer/clashes";
import { Choice } from "../../ui/choices";
import { Differences } from "./Differences";

const WHOSE = { mine: "Mine", theirs: "Theirs", sum: "Both changes" };

type Props = { merge: Merge; answers: readonly Answer[]; onChange: (answers: Answer[]) => void };

/** What a merge takes from the other copy, and a question for each thing that both copies changed. */
export function MergeQuestions({ merge: { taken, clashes }, answers, onChange }: Props) {
  return (
    <>
      <small>Your changes are kept{taken.length ? ", and these of theirs are added:" : "."}</small>
      {taken.length > 0 && <Differences differences={taken} after="After" />}
      {clashes.map(({ field, was, answers: offered }, at) => (
        <Choice<Answer | "">
          key={at}
          label={`${field}: changed on both phones${was && `, from ${was}`}`}
          value={answers[at] ?? ""}
          options={offered.map(({ answer, text }) => ({
            value: answer,
            label: [WHOSE[answer], text].filter(Boolean).join(": "),
          }))}
          onChange={(answer) => onChange(Object.assign([...answers], { [at]: answer }))}
        />
      ))}
    </>
  );
}
