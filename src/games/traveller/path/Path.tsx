import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Step } from "../../../rules/traveller/path/schema";
import { moveStep, stepOf, stepsOf } from "../../../rules/traveller/path/steps";
import type { Psion } from "../../../rules/traveller/schema";
import { talentLevels } from "../../../rules/traveller/talents";
import type { Edit } from "../../../sheet/edit";
import type { FormProps } from "../../../sheet/kind";
import { Card } from "../../../ui/Card";
import { SearchStep, WorldStep } from "./finding";
import type { PathProps } from "./parts";
import { ExaminationStep, RatingStep, StandingStep, TalentsStep, TrainingStep } from "./schooling";

const Ended = ({ value }: PathProps) => (
  <p class="soft">
    {value.rating === null ? "Not examined" : `Rating ${value.rating}`}
    {value.standing && `, a ${value.standing} of the Institute`}
    {!talentLevels(value).length && ", with no talents"}.
  </p>
);

const SCREENS: Record<Step, [title: string, body: ComponentType<PathProps>]> = {
  world: ["Is there an Institute?", WorldStep],
  search: ["The search", SearchStep],
  examination: ["The examination’s fee", ExaminationStep],
  rating: ["The rating", RatingStep],
  standing: ["Student or ward", StandingStep],
  training: ["Training", TrainingStep],
  talents: ["The talents", TalentsStep],
  done: ["The end of the path", Ended],
};

/** The way through the Institute. In play the path is put away once it has led to a talent. */
export function Path({ value, edit, editing }: FormProps<Psion>) {
  const step = stepOf(value);
  const heading = useRef<HTMLHeadingElement>(null);
  const acted = useRef(false);
  // The button that ended a step is gone, so the keyboard carries on from the next step's title.
  useLayoutEffect(() => {
    if (acted.current) heading.current?.focus({ preventScroll: true });
    acted.current = false;
  }, [step]);
  const act: Edit<Psion> = (label, change, options) => {
    acted.current = !options?.typing;
    return edit(label, change, options);
  };

  const trained = talentLevels(value).length > 0;
  if (step === "done" && trained && !editing) return null;
  const [title, Body] = SCREENS[step];
  const steps = stepsOf(value);
  const at = steps.indexOf(step);
  const typed = (step === "rating" && value.rating !== null) || (step === "talents" && trained);
  const move = (label: string, by: 1 | -1) => (
    <button type="button" class="bare" onClick={() => act(label, (latest) => moveStep(latest, by))}>
      {label}
    </button>
  );
  return (
    <Card
      title="Becoming a psion"
      aside={step !== "done" && <small>{`Step ${at + 1} of ${steps.length - 1}`}</small>}
    >
      <div class="path-track" aria-hidden="true">
        {steps.slice(0, -1).map((each, index) => (
          <i key={each} data-reached={index <= at} />
        ))}
      </div>
      <h3 ref={heading} tabIndex={-1}>
        {title}
      </h3>
      <Body value={value} edit={act} />
      <div class="path-moves">
        {at > 0 ? move("Previous step", -1) : <span />}
        {step !== "done" && move(typed ? "Next step" : "Skip step", 1)}
      </div>
    </Card>
  );
}
