import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { capitalise, plural } from "../../text";
import { isDead } from "../character/condition";
import { formatCredits, transact } from "../character/possessions";
import { MAX_TERMS } from "../character/schema";
import { MAX_AGE, type Psion } from "../schema";
import { type Characteristics, formatUpp, rollCharacteristics } from "../upp";
import { amend, type Gain, gain, gainBenefit, gainPension, gainWeapon, withScore } from "./gains";
import {
  ageingThrows,
  benefitRollsOf,
  type CareerThrow,
  cashRollsLeft,
  crisisOf,
  MOST_CASH_ROLLS,
  MOST_TERMS,
  mayBeCommissioned,
  mayBePromoted,
  musterCells,
  SCHOOLED,
  type Serving,
  serviceIn,
  skillCells,
  TERM_YEARS,
  type TestName,
  tablesOpen,
  testOf,
} from "./prospects";
import { MUSTERING_OUT, type Prior, SERVICES, type ServiceId } from "./schema";
import { mayBeginCareer } from "./standing";
import { characteristicOf, FIRST_AGEING, PICKS, type SkillTable, serviceOf, weaponOfSkill } from "./tables";

type Step = Prior["step"];
export type Stepped = Report<Serving>;

const MOVED_ON = "The career has moved on from that step.";

/** Guards a step, so that a second tap or a second tab cannot take it twice. */
function at(psion: Psion, ...steps: (Step | "pick")[]) {
  const { prior } = psion;
  if (!prior) throw new Refusal("This character has no career to roll.");
  if (isDead(psion)) throw new Refusal("This character is dead. Take the death back first.");
  if (!steps.includes(prior.pick ? "pick" : prior.step)) throw new Refusal(MOVED_ON);
  return psion as Serving;
}

/** The part of the history that is being written. A term is counted before its ageing and re-enlistment. */
export function partOf({ prior: { step }, terms }: Serving) {
  if (step === "upp" || step === "enlist") return 0;
  if (step === "muster" || step === "done") return MUSTERING_OUT;
  return terms + Number(["survival", "commission", "promotion", "skill"].includes(step));
}

const noted = (psion: Serving, words: string, tone = 0) =>
  words ? amend(psion, { history: [...psion.prior.history, [partOf(psion), words, tone]] }) : psion;

/** Enters a step's result in the history, moves on by `next`, and reports it. */
function told(
  psion: Serving,
  verdict: string,
  detail: string,
  tone: number,
  next: (psion: Serving) => Serving,
  ...working: string[]
): Stepped {
  const after = next(noted(psion, verdict, tone));
  // The strip has room for a few words, so what follows a colon joins the detail.
  const [head = verdict, rest] = verdict.split(": ");
  return headed(
    report(after, `${verdict}. ${detail}.`, ...working),
    head,
    rest ? `${capitalise(rest)} · ${detail}` : detail,
  );
}

const to = (step: Step) => (psion: Serving) => amend(psion, { step });

function* attempt({ why, needed, terms }: CareerThrow) {
  const total: number = yield { dice: 2, why };
  return {
    total,
    made: total >= needed,
    detail: `Threw ${total}, needing ${needed}+`,
    working: `${why}: ${terms}. Threw ${total}.`,
  };
}

const attemptTest = (psion: Serving, name: TestName) =>
  attempt(testOf(psion, psion.prior.service ?? "other", name));

export function beginCareer(psion: Psion): Serving {
  if (!mayBeginCareer(psion))
    throw new Refusal("This character already has a past. Roll a career for a new one.");
  const prior: Prior = {
    step: "upp",
    drafted: false,
    rank: 0,
    rolls: 0,
    cashRolls: 0,
    dead: false,
    benefits: [],
    history: [],
  };
  return { ...psion, age: 18, career: "", rank: "", prior };
}

/** Takes the UPP as typed, or else rolls it. */
export function* settleUpp(psion: Psion, typed?: Characteristics): Procedure<Stepped> {
  const young = at(psion, "upp");
  if (typed && Object.values(typed).some((score) => score < 1 || score > 15))
    throw new Refusal("A career starts with each characteristic from 1 to F (15).");
  const characteristics = typed ?? (yield* rollCharacteristics(young)).after.characteristics;
  const made = told(
    { ...young, characteristics },
    `UPP ${formatUpp(characteristics)}`,
    "Aged 18, and ready to enlist",
    0,
    to("enlist"),
  );
  return { ...made, dice: [] };
}

/** A rank, with its title and whatever comes with it. */
function ranked(psion: Serving, rank: number, words: string): Gain {
  const { ranks, gains } = serviceIn(psion);
  const title = ranks[rank - 1] ?? "";
  const raised = { ...amend(psion, { rank }), rank: title };
  const [after, gained] = gains[rank] ? gain(raised, gains[rank]) : [raised, ""];
  return [after, `${words}${title && ` ${title}`}${gained && `: ${gained}`}`];
}

export function join(psion: Serving, service: ServiceId, drafted: boolean) {
  const { name } = serviceOf(service);
  const where = service === "other" ? "the Other service" : `the ${name}`;
  return ranked(
    { ...amend(psion, { service, drafted }), career: name },
    0,
    `${drafted ? "Drafted into" : "Joined"} ${where}`,
  );
}

export function* enlist(psion: Psion, wanted: ServiceId): Procedure<Stepped> {
  const young = at(psion, "enlist");
  const { made, detail, working } = yield* attempt(testOf(young, wanted, "enlist"));
  if (made) return told(...join(young, wanted, false), detail, 1, to("survival"), working);
  const face = yield { dice: 1, why: "The draft" };
  const refused = noted(young, `Turned down: ${serviceOf(wanted).name}`, -1);
  return told(
    ...join(refused, SERVICES[face - 1] as ServiceId, true),
    detail,
    0,
    to("survival"),
    working,
    `The draft: ${face}.`,
  );
}

const towardsPromotion = (psion: Serving) =>
  amend(psion, { step: mayBePromoted(psion) ? "promotion" : "skill" });

export function survived(psion: Serving) {
  const after = amend(psion, { rolls: !psion.terms || psion.prior.service === "scouts" ? 2 : 1 });
  return mayBeCommissioned(psion) ? to("commission")(after) : towardsPromotion(after);
}

const dies = (psion: Serving) => amend(psion, { dead: true });
const towardsReenlisting = (psion: Serving) =>
  amend(psion, { step: crisisOf(psion) ? "crisis" : "reenlist" });

export function recovered(psion: Serving) {
  const crisis = crisisOf(psion);
  return towardsReenlisting(crisis ? withScore(psion, crisis.short, 1) : psion);
}

export const musteringOut = (psion: Serving) =>
  amend(psion, { step: "muster", rolls: benefitRollsOf(psion) });

function* age(psion: Serving): Procedure<Stepped> {
  let after = psion;
  const [losses, lines]: [string[], string[]] = [[], []];
  for (const test of ageingThrows(psion)) {
    const { made, working } = yield* attempt(test);
    lines.push(working);
    if (made) continue;
    const score = Math.max(0, after.characteristics[characteristicOf(test.short)] - test.loss);
    after = withScore(after, test.short, score);
    losses.push(`${test.short} ${score}`);
  }
  const verdict = losses.length ? `Aged: down to ${losses.join(", ")}` : "The years leave no mark";
  return told(after, verdict, `At ${psion.age}`, losses.length ? -1 : 0, towardsReenlisting, ...lines);
}

function* reenlist(psion: Serving): Procedure<Stepped> {
  const { total, made, detail, working } = yield* attemptTest(psion, "reenlist");
  if (total === 12 && psion.terms < MAX_TERMS)
    return told(psion, "Kept on for another term", "A 12 leaves no choice", 0, to("survival"), working);
  if (psion.terms >= MOST_TERMS)
    return told(
      psion,
      "Retired",
      `After ${psion.terms} terms, only a 12 keeps one on`,
      0,
      musteringOut,
      working,
    );
  if (!made) return told(psion, "Not kept on", detail, -1, musteringOut, working);
  return headed(report(to("decide")(psion), `May stay on. ${detail}.`), "May stay on", detail);
}

export const THROWN_STEPS = ["survival", "commission", "promotion", "ageing", "crisis", "reenlist"] as const;

/** Makes the throw of a step that leaves the player no choice. */
export function* throwStep(given: Psion, step: (typeof THROWN_STEPS)[number]): Procedure<Stepped> {
  const psion = at(given, step);
  if (step === "ageing") return yield* age(psion);
  if (step === "reenlist") return yield* reenlist(psion);
  if (step === "crisis") {
    const crisis = crisisOf(psion);
    if (!crisis) return told(psion, "The crisis passes", "No characteristic is at 0", 0, recovered);
    const { made, detail, working } = yield* attempt(crisis);
    return made
      ? told(psion, `Pulled through, with ${crisis.short} 1`, detail, 0, recovered, working)
      : told(psion, `Died of age at ${psion.age}`, detail, -1, dies, working);
  }
  const { made, detail, working } = yield* attemptTest(psion, step);
  if (step === "survival")
    return made
      ? told(psion, "Survived", detail, 0, survived, working)
      : told(psion, `Killed in service at ${psion.age}`, detail, -1, dies, working);
  if (!made) return told(psion, `No ${step}`, detail, 0, to("skill"), working);
  const { rank, rolls } = psion.prior;
  const first = step === "commission";
  const raised = ranked(amend(psion, { rolls: rolls + 1 }), rank + 1, first ? "Commissioned" : "Promoted to");
  return told(...raised, detail, 1, first ? towardsPromotion : to("skill"), working);
}

/** The throw that killed him counts as made. */
export function takeBackCareerDeath(given: Psion): Stepped {
  if (!given.prior?.dead) throw new Refusal("There is no death to take back.");
  const psion = amend(given as Serving, { dead: false });
  return told(
    psion,
    "Death taken back",
    "The career goes on",
    0,
    psion.prior.step === "crisis" ? recovered : survived,
  );
}

/** Gives a dead character's sheet to a new recruit. The name, notes and house rules stay. */
export function restartCareer({ prior, ...psion }: Psion): Stepped {
  if (!prior?.dead) throw new Refusal(MOVED_ON);
  const after = beginCareer({ ...psion, terms: 0, skills: [] });
  return headed(report(after, "A new career begins, at 18."), "A new career begins", "At 18");
}

/** Counts off a roll for a skill or a benefit. The last ends the term, or the career. */
function spent(given: Serving): Serving {
  const psion = amend(given, { rolls: Math.max(0, given.prior.rolls - 1) });
  if (psion.prior.rolls) return psion;
  if (psion.prior.step === "muster") return to("done")(noted(...gainPension(psion), 1));
  const age = Math.min(MAX_AGE, psion.age + TERM_YEARS);
  return to(age >= FIRST_AGEING ? "ageing" : "reenlist")({
    ...psion,
    age,
    terms: Math.min(MAX_TERMS, psion.terms + 1),
  });
}

function rolled([psion, words]: Gain, detail: string): Stepped {
  const { pick } = psion.prior;
  if (!pick) return told(psion, words, detail, 1, spent);
  return headed(report(psion, `A ${pick} to choose. ${detail}.`), `Choose a ${pick}`, detail);
}

export function* rollSkill(given: Psion, table: SkillTable): Procedure<Stepped> {
  const psion = at(given, "skill");
  if (!tablesOpen(psion).includes(table))
    throw new Refusal(`That table needs Education ${SCHOOLED} or more.`);
  const why = `${capitalise(table)} table`;
  const face = yield { dice: 1, why };
  return rolled(gain(psion, skillCells(psion, table)[face - 1] as string), `${why}: ${face}`);
}

/** In mustering out, a pick brings the weapon itself, unless he has already received it. */
export function weaponOnOffer({ prior }: Serving, skill: string) {
  const id = prior.step === "muster" ? weaponOfSkill(skill) : undefined;
  return id && !prior.benefits.includes(id) ? id : undefined;
}

export function pickSkill(given: Psion, skill: string): Stepped {
  const { pick, ...prior } = at(given, "pick").prior;
  if (!pick || !PICKS[pick].includes(skill)) throw new Refusal(`${skill} is not a ${pick}.`);
  const psion = { ...given, prior };
  const weapon = weaponOnOffer(psion, skill);
  return rolled(
    weapon ? gainWeapon(psion, weapon) : gain(psion, skill),
    weapon ? "Added to the gear" : `The ${pick} chosen`,
  );
}

export function decide(given: Psion, stay: boolean): Stepped {
  const psion = at(given, "decide");
  return told(
    psion,
    stay ? "Re-enlisted" : "Left the service",
    `${plural(psion.terms, "term")} served, at ${psion.age}`,
    0,
    stay ? to("survival") : musteringOut,
  );
}

export function* musterRoll(given: Psion, cash: boolean): Procedure<Stepped> {
  const psion = at(given, "muster");
  if (cash && cashRollsLeft(psion) < 1)
    throw new Refusal(`At most ${MOST_CASH_ROLLS} rolls may be for cash.`);
  const why = cash ? "Cash table" : "Benefits table";
  const face = yield { dice: 1, why };
  const cells = musterCells(psion);
  if (!cash) return rolled(gainBenefit(psion, cells.benefits[face - 1] as string), `${why}: ${face}`);
  const sum = cells.cash[face - 1] as number;
  const paid = amend(transact(psion, sum).after as Serving, { cashRolls: psion.prior.cashRolls + 1 });
  return rolled([paid, formatCredits(sum)], `${why}: ${face}`);
}
