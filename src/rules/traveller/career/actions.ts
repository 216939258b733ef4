import * as z from "zod/mini";
import { type Action, actionOn, noArgs } from "../../action";
import { nameField, wholeField } from "../../fields";
import { headed, report } from "../../report";
import { plays } from "../../seat";
import { CHARACTERISTICS, MAX_DIGIT } from "../characteristics";
import type { Psion } from "../schema";
import { CHARACTER } from "../view";
import { musterRoll, pickSkill, rollSkill } from "./rolls";
import { SERVICES } from "./schema";
import {
  beginCareer,
  decide,
  enlist,
  restartCareer,
  settleUpp,
  THROWN_STEPS,
  takeBackCareerDeath,
  throwStep,
} from "./steps";
import { SKILL_TABLES } from "./tables";
import { rollCareer, SENSIBLE } from "./whole";

const step = <Schema extends z.ZodMiniType>(
  label: string,
  args: Schema,
  run: Action<Psion, z.output<Schema>>["run"],
) => actionOn<Psion>()({ args, may: (_, seat) => plays(seat, CHARACTER), label: () => label, run });

const service = z.enum(SERVICES);
const upp = z.record(z.enum(CHARACTERISTICS), wholeField(0, MAX_DIGIT));

/** A career's acts. They are apart from the sheet's own, so that only a career loads its tables. */
export const careerActions = {
  beginCareer: step("Begin a career", z.strictObject({ upp: z.optional(upp) }), (psion, { upp }) =>
    upp
      ? settleUpp(beginCareer(psion), upp)
      : headed(report(beginCareer(psion), "A career begins, at 18."), "A career begins", "At 18"),
  ),
  wholeCareer: step(
    "Roll a career",
    z.strictObject({ service: z.optional(service), upp: z.optional(upp) }),
    (psion, { service, upp }) =>
      rollCareer(psion, { ...SENSIBLE, upp, ...(service && { service: () => service }) }),
  ),
  careerUpp: step("UPP at 18", z.strictObject({ upp: z.optional(upp) }), (psion, { upp }) =>
    settleUpp(psion, upp),
  ),
  enlist: step("Enlist", z.strictObject({ service }), (psion, { service }) => enlist(psion, service)),
  careerThrow: step("Career throw", z.strictObject({ step: z.enum(THROWN_STEPS) }), (psion, { step }) =>
    throwStep(psion, step),
  ),
  careerSkill: step("Roll a skill", z.strictObject({ table: z.enum(SKILL_TABLES) }), (psion, { table }) =>
    rollSkill(psion, table),
  ),
  careerPick: step("Choose", z.strictObject({ skill: nameField }), (psion, { skill }) =>
    pickSkill(psion, skill),
  ),
  stayOrLeave: step("Stay or leave", z.strictObject({ stay: z.boolean() }), (psion, { stay }) =>
    decide(psion, stay),
  ),
  musterOut: step("Muster out", z.strictObject({ cash: z.boolean() }), (psion, { cash }) =>
    musterRoll(psion, cash),
  ),
  restartCareer: step("Start again", noArgs, restartCareer),
  takeBackCareerDeath: step("Take back the death", noArgs, takeBackCareerDeath),
};
