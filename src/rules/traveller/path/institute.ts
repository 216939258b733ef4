import { chanceOf, outcomes } from "../../odds";
import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { listOf, plural } from "../../text";
import { mustBeAble } from "../character/condition";
import { formatCredits } from "../character/possessions";
import { ageModifier, examine, TOO_YOUNG, throwRating } from "../rating";
import type { Psion } from "../schema";
import { tablesOf } from "../tables";
import { rollTalents, whyUntrainable } from "../training";
import { HOURS_IN, passTime } from "./clock";
import type { Step } from "./schema";
import { moveStep } from "./steps";
import { attempt, type Throw } from "./throw";
import { throwBranches, whyNoBranchThrow } from "./world";

type Rolled = Procedure<Report<Psion>>;

export const EXAMINATION_FEE = 5000;
export const TRAINING_FEE = 100_000;
export const TRAINING_MONTHS = 4;
export const SEARCH: Throw = { why: "Find the Institute", dice: 2, needs: 9 };

/** Each Social Standing above this counts against a free examination. */
export const MODEST_STANDING = 7;

/** Finishes a step, which she must be fit to do. */
function past(psion: Psion, step: Step) {
  mustBeAble(psion);
  return moveStep({ ...psion, step }, 1);
}

const examined = (psion: Psion) => past({ ...psion, examinationSettled: true }, "examination");

/** Whether the examination's fee is behind her. A rating on the path shows as much. */
export const isExaminationSettled = ({ examinationSettled, step, rating }: Psion) =>
  Boolean(examinationSettled) || (step !== null && rating !== null);

/** Whether the months of training have passed. */
export const isTrainingOver = ({ trainingBegan, hours }: Psion) =>
  trainingBegan !== null && hours - trainingBegan >= TRAINING_MONTHS * HOURS_IN.month;

/** Passes a step that she has come back to, at no cost. */
const settledBefore = (after: Psion, what: string) =>
  headed(report(after, `${what} is already settled.`), "Already settled", "There is nothing more to pay");

/** The number of branches, rolled or as the referee says. With none the seeker must try another world. */
export const withBranches = (psion: Psion, branches: number, working = "") =>
  headed(
    report(
      branches ? past(psion, "world") : psion,
      `${psion.world || "This world"} has ${branches ? plural(branches, "branch", "branches") : "no branch"} of the Institute${working}.`,
    ),
    branches ? plural(branches, "branch", "branches") : "No branch",
    branches ? "The Institute is here, somewhere" : "Try another world",
  );

export function* seekBranches(psion: Psion): Rolled {
  mustBeAble(psion);
  const refusal = whyNoBranchThrow(psion);
  if (refusal) throw new Refusal(refusal);
  const { branches, rolls } = yield* throwBranches(psion);
  return withBranches(psion, branches ?? 0, `: rolled ${listOf(rolls)}`);
}

export const found = (psion: Psion, working = "") =>
  headed(
    report({ ...past(psion, "search"), charityRefused: false }, `Found the Institute${working}.`),
    "Institute found",
    "Next comes the examination",
  );

export function* search(psion: Psion): Rolled {
  mustBeAble(psion);
  const { made, working } = yield* attempt(SEARCH);
  return made
    ? found(psion, `: rolled ${working}`)
    : headed(
        report(psion, `The search fails: rolled ${working}.`),
        "The search fails",
        `It needed ${SEARCH.needs}+`,
      );
}

export const charityThrow = (psion: Psion): Throw => ({
  why: "A free examination",
  dice: 2,
  needs: tablesOf(psion).freeExamOn,
  adds: psion.rules === "burke" ? Math.min(0, MODEST_STANDING - psion.characteristics.social) : 0,
});

export const whyUntestable = (psion: Psion) => (ageModifier(psion) === null ? TOO_YOUNG : undefined);

export const whyUnaffordable = ({ credits }: Psion, fee: number) =>
  credits < fee
    ? `Too few credits: the fee is ${formatCredits(fee)}, and the sheet has ${formatCredits(credits)}.`
    : undefined;

function charge(psion: Psion, fee: number, waived: boolean, obstacle?: string): Report<Psion> {
  const refusal = obstacle ?? (!waived && whyUnaffordable(psion, fee));
  if (refusal) throw new Refusal(refusal);
  if (waived)
    return headed(
      report(psion, `The fee of ${formatCredits(fee)} is waived.`),
      "Fee waived",
      `${formatCredits(fee)} saved`,
    );
  const credits = psion.credits - fee;
  return headed(
    report({ ...psion, credits }, `Paid ${formatCredits(fee)}, leaving ${formatCredits(credits)}.`),
    `Paid ${formatCredits(fee)}`,
    `${formatCredits(credits)} in hand`,
  );
}

export function* askCharity(psion: Psion): Rolled {
  mustBeAble(psion);
  if (isExaminationSettled(psion)) return payExamination(psion, true);
  const refusal = whyUntestable(psion);
  if (refusal) throw new Refusal(refusal);
  const { made, working } = yield* attempt(charityThrow(psion));
  return headed(
    report(
      made ? examined(psion) : { ...psion, charityRefused: true },
      `The examination ${made ? "is free" : "must be paid for"}: rolled ${working}.`,
    ),
    made ? "Examined free" : "No charity",
    `The fee of ${formatCredits(EXAMINATION_FEE)} ${made ? "is waived" : "stands"}`,
  );
}

export const payExamination = (psion: Psion, waived: boolean) =>
  isExaminationSettled(psion)
    ? settledBefore(examined(psion), "The examination")
    : charge(examined(psion), EXAMINATION_FEE, waived, whyUntestable(psion));

/** The chance of each rating that the character's age allows, lowest first. */
export function ratingOdds(psion: Psion) {
  const all = outcomes(() => throwRating(psion));
  return [...new Set(all.flatMap(({ result }) => result?.value ?? []))].map((rating) => ({
    rating,
    chance: chanceOf(all, (result) => result?.value === rating),
  }));
}

export function* takeTest(psion: Psion): Rolled {
  mustBeAble(psion);
  const { after, log, ...headline } = yield* examine(psion);
  return { ...headline, ...report(moveStep({ ...after, step: "rating" }, 1), ...log, whyUntrainable(after)) };
}

export const enrol = (psion: Psion, standing: "student" | "ward") =>
  headed(
    report(past({ ...psion, standing }, "standing"), `Taken in as a ${standing} of the Institute.`),
    `Now a ${standing}`,
    "The Institute takes a new pupil",
  );

export function* undergoTraining(psion: Psion, waived: boolean): Rolled {
  mustBeAble(psion);
  if (isTrainingOver(psion)) return settledBefore(past(psion, "training"), "Training");
  const paid = charge(psion, TRAINING_FEE, waived, whyUntrainable(psion));
  const begun = { ...paid.after, trainingBegan: psion.hours, primeAnswered: false };
  const { after, log } = yield* passTime(begun, TRAINING_MONTHS, "month");
  return headed(
    report(moveStep({ ...after, step: "training" }, 1), "Training begins.", ...paid.log, ...log),
    "Trained",
    `${TRAINING_MONTHS} months · ${paid.verdict}`,
  );
}

export function* learnTalents(psion: Psion): Rolled {
  mustBeAble(psion);
  const made = yield* rollTalents(psion);
  return { ...made, after: moveStep({ ...made.after, step: "talents" }, 1) };
}
