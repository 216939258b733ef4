import { formatRoll } from "../../../rules/dice";
import { formatChance } from "../../../rules/odds";
import { formatCredits } from "../../../rules/traveller/character/possessions";
import {
  charityThrow,
  EXAMINATION_FEE,
  enrol,
  isExaminationSettled,
  isTrainingOver,
  payExamination,
  ratingOdds,
  TRAINING_FEE,
  TRAINING_MONTHS,
  whyUnaffordable,
  whyUntestable,
} from "../../../rules/traveller/path/institute";
import { chanceToMake } from "../../../rules/traveller/path/throw";
import { ageModifier, TOO_YOUNG } from "../../../rules/traveller/rating";
import { formatTalents } from "../../../rules/traveller/talents";
import { burkeTalentChance, whyUntrainable } from "../../../rules/traveller/training";
import { Note } from "../../../ui/Note";
import { RatingField } from "../Rating";
import { RollButton } from "../RollButton";
import { TalentFields } from "../Talents";
import { type PathProps, ThrowOdds } from "./parts";
import { TalentOrder } from "./TalentOrder";

type FeeProps = Pick<PathProps, "value"> & { fee: number; settle: (waived: boolean) => void };

function Fee({ value, fee, settle }: FeeProps) {
  const short = whyUnaffordable(value, fee);
  return (
    <>
      {short ? <Note>{short}</Note> : <p class="soft">The sheet has {formatCredits(value.credits)}.</p>}
      <div class="actions">
        <button type="button" disabled={Boolean(short)} onClick={() => settle(false)}>
          Pay {formatCredits(fee)}
        </button>
        <button type="button" onClick={() => settle(true)}>
          {short ? "Overrule: go on unpaid" : "Waive the fee"}
        </button>
      </div>
    </>
  );
}

export function ExaminationStep({ value, edit, act }: PathProps) {
  const obstacle = whyUntestable(value);
  if (obstacle) return <Note>{obstacle}</Note>;
  if (isExaminationSettled(value)) return <p>The examination is settled, with nothing more to pay.</p>;
  const test = charityThrow(value);
  return (
    <>
      {value.charityRefused ? (
        <p>The Institute will not examine for free.</p>
      ) : (
        <>
          <ThrowOdds test={test} />
          {Boolean(test.adds) && (
            <small>Social Standing {value.characteristics.social} counts against it.</small>
          )}
          {chanceToMake(test) > 0 && (
            <RollButton onClick={() => act("askCharity", {})}>Ask for it free</RollButton>
          )}
        </>
      )}
      <Fee
        value={value}
        fee={EXAMINATION_FEE}
        settle={(waived) => edit("Settle the fee", (latest) => payExamination(latest, waived))}
      />
    </>
  );
}

export function RatingStep({ value, edit, act }: PathProps) {
  const adds = ageModifier(value);
  if (adds === null) return <Note>{TOO_YOUNG}</Note>;
  return (
    <>
      <p>
        At age {value.age} the rating is {formatRoll({ dice: 2, adds })}. The chance of each:
      </p>
      <dl class="path-spread">
        {ratingOdds(value).map(({ rating, chance }) => (
          <div key={rating}>
            <dt>{rating}</dt>
            <dd>{formatChance(chance)}</dd>
          </div>
        ))}
      </dl>
      <RollButton onClick={() => act("takeTest", {})}>Take the test</RollButton>
      <RatingField label="Or type the result" value={value} edit={edit} />
    </>
  );
}

export const StandingStep = ({ edit }: PathProps) => (
  <>
    <p>
      The Institute takes in the young: an aristocrat as a student, who lives at home, and anyone else as a
      ward. Ten years after training begins, their talents may rise to the rating.
    </p>
    <div class="actions">
      {(["student", "ward"] as const).map((standing) => (
        <button
          key={standing}
          type="button"
          onClick={() => edit("Enrol", (latest) => enrol(latest, standing))}
        >
          Become a {standing}
        </button>
      ))}
    </div>
  </>
);

export function TrainingStep({ value, act }: PathProps) {
  const obstacle = whyUntrainable(value);
  if (obstacle) return <Note>{obstacle}</Note>;
  if (isTrainingOver(value)) return <p>Training is over, with nothing more to pay.</p>;
  return (
    <>
      <p>Training needs no throw. It moves the clock on {TRAINING_MONTHS} months.</p>
      <Fee value={value} fee={TRAINING_FEE} settle={(waived) => act("train", { waived })} />
    </>
  );
}

export function TalentsStep({ value, edit, act }: PathProps) {
  const obstacle = whyUntrainable(value);
  if (obstacle) return <Note>{obstacle}</Note>;
  const known = formatTalents(value.talents);
  return (
    <>
      {value.rules === "burke" ? (
        <p>
          One die says how many, then a die picks each. Any one talent comes{" "}
          {formatChance(burkeTalentChance())} of the time.
        </p>
      ) : (
        <>
          <p>Each throw makes the next harder, so put the one you want most first.</p>
          <TalentOrder value={value} edit={edit} />
        </>
      )}
      <RollButton onClick={() => act("learnTalents", {})}>
        {known ? "Replace talents" : "Learn talents"}
      </RollButton>
      <details>
        <summary class="path-more">Or type the levels</summary>
        <TalentFields value={value} edit={edit} suffix=" level" />
      </details>
      {known && <Note>A new roll replaces {known}.</Note>}
    </>
  );
}
