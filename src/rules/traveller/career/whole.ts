import type { Procedure } from "../../procedure";
import { headed, type Line, Refusal, report } from "../../report";
import { plural } from "../../text";
import { formatCredits } from "../character/possessions";
import { skillLevel } from "../character/skills";
import { WEAPON_TABLE } from "../combat/weaponTable";
import { newPsion, type Psion } from "../schema";
import { type Characteristics, formatUpp } from "../upp";
import { amend } from "./gains";
import { cashRollsLeft, type Serving, tablesOpen, testOf } from "./prospects";
import { musterRoll, pickSkill, rollSkill } from "./rolls";
import { type PickKind, SERVICES, type ServiceId } from "./schema";
import type { Stepped } from "./stepping";
import {
  beginCareer,
  decide,
  enlist,
  join,
  musteringOut,
  recovered,
  settleUpp,
  survived,
  throwStep,
} from "./steps";
import { PICKS, type SkillTable, weaponOfSkill } from "./tables";

/** Makes each choice that a career leaves to its player. */
export type Chooser = {
  upp?: Characteristics;
  service: (psion: Serving) => ServiceId;
  table: (psion: Serving) => SkillTable;
  pick: (psion: Serving, kind: PickKind) => string;
  stay: (psion: Serving) => boolean;
  cash: (psion: Serving) => boolean;
};

const bestOf = <T>(all: readonly T[], worth: (each: T) => number) =>
  all.reduce((best, each) => (worth(each) > worth(best) ? each : best));

const FAVOURITES = ["Cutlass", "Blade", "Dagger", "Rifle", "Auto Pistol", "Carbine", "Grav Vehicle"];

/** The app's own choices. They use no dice, so that table dice are asked only for what the rules throw. */
export const SENSIBLE: Chooser = {
  // The service that suits him: the one that his characteristics help most to enter and to survive.
  service: (psion) =>
    bestOf(SERVICES, (id) => {
      const [entry, life] = [testOf(psion, id, "enlist").chance, testOf(psion, id, "survival").chance];
      const weight = { navy: 1.3, marines: 1.7, army: 0.9, scouts: 1.4, merchants: 1, other: 0.6 }[id];
      return entry * life * weight;
    }),
  table(psion) {
    const open = tablesOpen(psion);
    return open[(psion.terms + psion.prior.rolls) % open.length] ?? "service";
  },
  // He builds on what he knows, and otherwise takes a common weapon that he can handle.
  pick: (psion, kind) =>
    bestOf(PICKS[kind], (skill) => {
      const id = weaponOfSkill(skill);
      const handles =
        !id || psion.characteristics[kind === "gun" ? "dexterity" : "strength"] >= WEAPON_TABLE[id].needs;
      return 2 * skillLevel(psion, skill) + Number(handles && FAVOURITES.includes(skill));
    }),
  // An officer stays for a fifth term, which earns a pension.
  stay: ({ terms, prior }) => terms < (prior.rank ? 5 : 3),
  cash: (psion) => cashRollsLeft(psion) > 0 && psion.prior.cashRolls < psion.prior.rolls,
};

/** Takes the next step, whatever it is. */
export function* nextStep(psion: Serving, chooser: Chooser): Procedure<Stepped> {
  const { step, pick } = psion.prior;
  if (pick) return pickSkill(psion, chooser.pick(psion, pick));
  if (step === "upp") return yield* settleUpp(psion, chooser.upp);
  if (step === "enlist") return yield* enlist(psion, chooser.service(psion));
  if (step === "skill") return yield* rollSkill(psion, chooser.table(psion));
  if (step === "decide") return decide(psion, chooser.stay(psion));
  if (step === "muster") return yield* musterRoll(psion, chooser.cash(psion));
  if (step === "done") throw new Refusal("This career is over.");
  return yield* throwStep(psion, step);
}

/** Rolls a career, or the rest of one, until he musters out or dies. */
export function* rollCareer(psion: Psion, chooser = SENSIBLE): Procedure<Stepped> {
  let after = psion.prior ? (psion as Serving) : beginCareer(psion);
  const log: Line[] = [];
  let made: Stepped;
  do {
    made = yield* nextStep(after, chooser);
    after = made.after;
    log.push(...made.log);
  } while (!after.prior.dead && after.prior.step !== "done");
  const { career, rank, terms, characteristics, credits, prior } = after;
  const verdict = prior.dead ? (made.verdict ?? "Dead") : `${rank || "Veteran"}, ${career}`;
  const detail = prior.dead
    ? "The death can be taken back"
    : `${formatUpp(characteristics)} · ${plural(terms, "term")} · ${formatCredits(credits)}`;
  return { ...headed(report(after, `${verdict}. ${detail}.`, ...log), verdict, detail), dice: [] };
}

/**
 * One who is known to have served just so many terms and lived, such as a squad's member. Nothing is thrown for
 * enlistment, survival, a crisis or re-enlistment, and no history is kept. `choices` replace the app's own.
 */
export function* rollVeteran(
  service: ServiceId,
  terms: number,
  choices: Partial<Chooser> = {},
  base = newPsion(),
): Procedure<Psion> {
  const chooser = { ...SENSIBLE, ...choices };
  const young = (yield* settleUpp(beginCareer(base), chooser.upp)).after;
  let psion = amend(join(young, service, false)[0], { step: terms > 0 ? "survival" : "done" });
  while (psion.prior.step !== "done") {
    const { step } = psion.prior;
    if (step === "crisis") psion = recovered(psion);
    else if (step === "reenlist" && psion.terms >= terms) psion = musteringOut(psion);
    else if (step === "survival" || step === "reenlist") psion = survived(psion);
    else psion = (yield* nextStep(psion, chooser)).after;
  }
  const { prior: _history, ...veteran } = psion;
  return veteran;
}
