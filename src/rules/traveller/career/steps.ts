// The steps of service, from the UPP to leaving.

import type { Procedure } from "../../procedure";
import { headed, Refusal, report } from "../../report";
import { plural } from "../../text";
import { MAX_TERMS } from "../character/schema";
import type { Psion } from "../schema";
import { type Characteristics, formatUpp, rollCharacteristics } from "../upp";
import { amend, type Gain, gain, withScore } from "./gains";
import {
  ageingThrows,
  benefitRollsOf,
  type CareerThrow,
  crisisOf,
  MOST_TERMS,
  mayBeCommissioned,
  mayBePromoted,
  type Serving,
  serviceIn,
  type TestName,
  testOf,
} from "./prospects";
import { type Prior, SERVICES, type ServiceId } from "./schema";
import { mayBeginCareer } from "./standing";
import { at, MOVED_ON, noted, type Stepped, to, told } from "./stepping";
import { characteristicOf, serviceOf } from "./tables";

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
