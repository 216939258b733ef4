// A secret psion in a firefight. The fight holds her plain copy and gets only effects; her hidden record gets the causes.

import type { Procedure } from "../../procedure";
import { headed, type Report, report } from "../../report";
import { hoursAsleep } from "../character/condition";
import type { Psion } from "../schema";
import { merge, psionicsOf, type Secret } from "../secret";
import { HOURS_UNCONSCIOUS } from "../uses/running";
import { type Aftermath, lapse, stopIn } from "./control";
import { amend, fighterOf, findFighter, nameOf, sideName } from "./fighters";
import { pass } from "./moving";
import { mustBeUnderWay, whyIdle } from "./order";
import { cast, type PowerOrder, type Unseen } from "./powers";
import { type Fighter, type Firefight, MAX_ROUND } from "./schema";

const ROUNDS_IN_HOUR = 240;

/** The hidden records that are open, by their own ids. */
export type Secrets = ReadonlyMap<string, Secret>;

/** The fight's report, and one for each hidden record that takes part. */
export type Covert = { own: Report<Firefight>; hidden: Map<string, Report<Secret>> };

/** A fighter's hidden record, and the whole of her as she stands in the fight. */
export function secretOf(secrets: Secrets, fighter?: Fighter) {
  const found = fighter?.source && [...secrets].find(([, { link }]) => link === fighter.source?.id);
  if (!found) return undefined;
  const [key, secret] = found;
  // Her powers are kept even if she is dead, so that her victims can be let go.
  const psion: Psion = { ...merge(secret, fighter.sheet), running: secret.psionics.running };
  const told = (made: Report<Psion>): [string, Report<Secret>] => [
    key,
    { ...made, after: { ...secret, psionics: psionicsOf(made.after) } },
  ];
  return { psion, told };
}

export const unseenIn = (fight: Firefight, secrets: Secrets, { id, target }: PowerOrder): Unseen => ({
  psion: secretOf(secrets, findFighter(fight, id))?.psion,
  victim: secretOf(secrets, findFighter(fight, target))?.psion,
});

/** A use in which the psion, the victim or both are secret. A secret psion's go is told as a pass. */
export function* castCovertly(fight: Firefight, secrets: Secrets, order: PowerOrder): Procedure<Covert> {
  const fighter = fighterOf(fight, order.id);
  const target = findFighter(fight, order.target);
  const [own, victim] = [secretOf(secrets, fighter), secretOf(secrets, target)];
  const { after, account, veiled, working } = yield* cast(fight, order, unseenIn(fight, secrets, order));
  const hidden: Covert["hidden"] = new Map();
  if (victim && veiled && working)
    hidden.set(
      ...victim.told(
        headed(report(victim.psion, ...account.log.slice(0, 1), working), "Her shield is tried"),
      ),
    );
  if (!own) {
    const sheet = account.after;
    return {
      own: { ...account, after: amend(after, order.id, { sheet }), ...(veiled && { dice: [] }) },
      hidden,
    };
  }
  hidden.set(...own.told(account));
  const { wounds, bloodied } = account.after;
  const healed = order.power === "regenerate" && { sheet: { ...fighter.sheet, wounds, bloodied } };
  const passed = whyIdle(fight, fighter) ? report(fight) : pass(fight, [order.id]);
  const turned =
    target &&
    order.power === "mind-control" &&
    `${nameOf(target)} acts for ${sideName(fight, fighter.side)}.`;
  const seen = report(healed ? amend(after, order.id, healed) : after, ...passed.log, turned);
  return { own: { ...passed, ...seen, dice: [] }, hidden };
}

/** A telepath whose victim has died collapses, for all to see. */
function seenOf(id: number, before: Psion, { fight, psion, seen }: Aftermath) {
  if (hoursAsleep(psion) <= hoursAsleep(before)) return report(fight, ...seen);
  const stunnedUntil = Math.min(MAX_ROUND, fight.round + HOURS_UNCONSCIOUS * ROUNDS_IN_HOUR);
  return report(amend(fight, id, { stunnedUntil }), ...seen, `${nameOf(fighterOf(fight, id))} collapses.`);
}

export function stopCovertly(fight: Firefight, secrets: Secrets, id: number, power: number): Covert {
  mustBeUnderWay(fight);
  const fighter = fighterOf(fight, id);
  const secret = secretOf(secrets, fighter);
  const made = stopIn(fight, id, secret?.psion ?? fighter.sheet, power);
  return {
    own: report(made.fight, ...made.seen),
    hidden: new Map(secret && [secret.told(headed(report(made.psion, ...made.log), "A power stops"))]),
  };
}

/** Adds to a round's end, or the fight's, the end of each secret hold that has lapsed. */
export function lapseCovertly(made: Report<Firefight>, secrets: Secrets): Covert {
  const covert: Covert = { own: made, hidden: new Map() };
  for (const { id } of made.after.landed ? [] : made.after.fighters) {
    const { after, log } = covert.own;
    const secret = secretOf(secrets, fighterOf(after, id));
    const ended = secret && lapse(after, id, secret.psion);
    if (!ended?.log.length || !secret) continue;
    const seen = seenOf(id, secret.psion, ended);
    covert.own = { ...made, after: seen.after, log: [...log, ...seen.log] };
    covert.hidden.set(...secret.told(headed(report(ended.psion, ...ended.log), "Mind control ends")));
  }
  return covert;
}
