import type { ComponentType } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { whyUnable } from "../../../rules/traveller/character/condition";
import { isExaminationSettled, isTrainingOver } from "../../../rules/traveller/path/institute";
import type { Step } from "../../../rules/traveller/path/schema";
import { moveStep, stepOf, stepsOf } from "../../../rules/traveller/path/steps";
import type { Psion } from "../../../rules/traveller/schema";
import { talentLevels } from "../../../rules/traveller/talents";
import type { Edit } from "../../../sheet/edit";
import { Card, Fold } from "../../../ui/Card";
import { Note } from "../../../ui/Note";
import type { PsionAct, PsionProps } from "../props";
import { STEP_TITLES } from "../words";
import { SearchStep, WorldStep } from "./finding";
import type { PathProps } from "./parts";
import { ExaminationStep, RatingStep, StandingStep, TalentsStep, TrainingStep } from "./schooling";

const ending = (psion: Psion) =>
  (psion.rating === null ? "Not examined" : `Rating ${psion.rating}`) +
  (psion.standing ? `, a ${psion.standing} of the Institute` : "") +
  (talentLevels(psion).length ? "." : ", with no talents.");

const SCREENS: Record<Exclude<Step, "done">, ComponentType<PathProps>> = {
  world: WorldStep,
  search: SearchStep,
  examination: ExaminationStep,
  rating: RatingStep,
  standing: StandingStep,
  training: TrainingStep,
  talents: TalentsStep,
};

/** The way through the Institute. Once finished it is gone from play, and folded away under Edit. */
export function Path({ value, edit, act, editing }: PsionProps) {
  const step = stepOf(value);
  const heading = useRef<HTMLHeadingElement>(null);
  const acted = useRef(false);
  // The button that ended a step is gone, so the keyboard carries on from the next step's title.
  useLayoutEffect(() => {
    if (acted.current) heading.current?.focus({ preventScroll: true });
    acted.current = false;
  }, [step]);
  const editStep: Edit<Psion> = (label, change, options) => {
    acted.current = !options?.typing;
    return edit(label, change, options);
  };
  const actOnStep: PsionAct = (name, args) => {
    acted.current = true;
    return act(name, args);
  };
  const move = (label: string, by: 1 | -1) => (
    <button type="button" class="quiet" onClick={() => editStep(label, (latest) => moveStep(latest, by))}>
      {label}
    </button>
  );

  const trained = talentLevels(value).length > 0;
  if (step === "done")
    return editing ? (
      <Fold title="Becoming a psion" hint={STEP_TITLES.done}>
        <div class="row">
          <p class="soft">{ending(value)}</p>
          {move("Previous step", -1)}
        </div>
      </Fold>
    ) : (
      !trained && <p class="soft">{ending(value)} The path through the Institute is under Edit.</p>
    );
  const Body = SCREENS[step];
  const steps = stepsOf(value);
  const at = steps.indexOf(step);
  const settled: Partial<Record<Step, boolean>> = {
    examination: isExaminationSettled(value),
    rating: value.rating !== null,
    standing: value.standing !== null,
    training: isTrainingOver(value),
    talents: trained,
  };
  const unable = whyUnable(value);
  return (
    <Card title="Becoming a psion" aside={<small>{`Step ${at + 1} of ${steps.length - 1}`}</small>}>
      <div class="path-track" aria-hidden="true">
        {steps.slice(0, -1).map((each, index) => (
          <i key={each} data-reached={index <= at} />
        ))}
      </div>
      <h3 ref={heading} tabIndex={-1}>
        {STEP_TITLES[step]}
      </h3>
      {unable ? <Note>{unable}</Note> : <Body value={value} edit={editStep} act={actOnStep} />}
      <div class="path-moves">
        {at > 0 ? move("Previous step", -1) : <span />}
        {move(settled[step] ? "Next step" : "Skip step", 1)}
      </div>
    </Card>
  );
}
