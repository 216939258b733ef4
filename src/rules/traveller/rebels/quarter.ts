import type { Procedure } from "../../procedure";
import { Refusal, type Report } from "../../report";
import { plural } from "../../text";
import { formatCredits } from "../character/possessions";
import type { Psion } from "../schema";
import { Draft } from "./draft";
import { die, opposition, promote } from "./fortune";
import { rewardStrike, special } from "./special";
import {
  ASSIGNMENTS,
  type Assignment,
  BRANCHES,
  MONTHLY_PAY,
  QUARTER_MONTHS,
  RANKS,
  STAND_IN_SKILL_THROW,
  SURVIVOR,
  UNDERGROUND_DICE,
} from "./tables";

function* learn(draft: Draft, on: Assignment): Procedure<void> {
  for (let again = false; ; again = true) {
    const skill =
      ASSIGNMENTS[on].skills[
        (yield* draft.roll(1, again ? "Which skill, again for a lost one" : "Which skill")) - 1
      ];
    if (!skill) continue;
    draft.gain(skill);
    if (again) draft.tell("(Stand-in for a lost skill.)");
    return;
  }
}

function* reward(draft: Draft, on: Assignment): Procedure<void> {
  const { promotion, skill } = ASSIGNMENTS[on];
  if (promotion && draft.service.rank < RANKS.length && (yield* draft.passes("Promotion", promotion)))
    promote(draft);
  if (!skill) draft.tell(`(Stand-in skill throw, ${STAND_IN_SKILL_THROW}+.)`);
  if (yield* draft.passes(skill ? "Skill" : "Skill (stand-in)", skill ?? STAND_IN_SKILL_THROW))
    yield* learn(draft, on);
}

function* assignment(draft: Draft, on: Assignment): Procedure<void> {
  const { detection, survival } = ASSIGNMENTS[on];
  draft.open(`${on}.`);
  if (!(yield* draft.passes(`${on}, avoid detection`, detection))) {
    if (!(yield* opposition(draft))) return die(draft, on, "Killed by an assassin.");
    const skilled = draft.psion.skills.some(({ level }) => level >= SURVIVOR.level);
    if (!(yield* draft.passes("Survive", survival, skilled ? SURVIVOR.bonus : 0)))
      return die(draft, on, "Killed in action.");
  }
  yield* reward(draft, on);
}

function* lieLow(draft: Draft): Procedure<void> {
  const months = yield* draft.roll(UNDERGROUND_DICE, "Months underground");
  draft.service.underground = true;
  draft.open(`Underground for ${plural(months, "month")}.`);
  draft.pass(months);
}

function* endQuarter(draft: Draft): Procedure<Report<Psion>> {
  if (!draft.service.death) {
    const pay = MONTHLY_PAY * QUARTER_MONTHS * draft.service.rank;
    draft.earn(pay);
    draft.tell(`Pay ${formatCredits(pay)}.`);
    draft.pass(QUARTER_MONTHS);
    if (draft.service.underground) yield* lieLow(draft);
  }
  return draft.report();
}

export function* serveQuarter(psion: Psion): Procedure<Report<Psion>> {
  const draft = new Draft(psion);
  const { service } = draft;
  draft.mustBeFree();
  service.underground = false;
  if (!service.trained) {
    service.trained = true;
    draft.open("Training.");
    yield* learn(draft, "Training");
    yield* learn(draft, "Training");
  } else {
    const on =
      BRANCHES[service.branch ?? "Support"].assignments[(yield* draft.roll(2, "Assignment")) - 2] ?? "Rest";
    yield* on === "Special" ? special(draft) : assignment(draft, on);
  }
  return yield* endQuarter(draft);
}

export function* goUnderground(psion: Psion): Procedure<Report<Psion>> {
  const draft = new Draft(psion);
  draft.mustBeFree();
  yield* lieLow(draft);
  return draft.report();
}

/** A dead rebel lived after all, and the quarter goes on from there. */
export function* takeBackDeath(psion: Psion): Procedure<Report<Psion>> {
  const draft = new Draft(psion);
  const { death } = draft.service;
  if (!death) throw new Refusal("There is no death to take back.");
  draft.service.death = null;
  draft.psion.wounds = death.wounds;
  draft.tell("Death taken back.");
  if (death.on === "Strike force") rewardStrike(draft);
  else yield* reward(draft, death.on);
  return yield* endQuarter(draft);
}
