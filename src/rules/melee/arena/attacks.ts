import { explain } from "../../derived";
import type { Procedure } from "../../procedure";
import { headed, type Line, Refusal, type Report, report } from "../../report";
import { unsigned } from "../../text";
import { afterAttack, hitWith, leavesTheHand } from "../attack";
import { dropWeapon, readySlot } from "../carried";
import { blowIn, discreet, rollFalls } from "../fight/acts";
import { amend, fighterAt, withFigure } from "../fight/fighters";
import { nameOf } from "../fight/joining";
import type { Fight } from "../fight/schema";
import { verdict } from "../fight/sides";
import type { Plan } from "../plan";
import type { AttackKind, Situation } from "../situation";
import { endAction } from "../turn";
import { takeHits } from "../wounds";
import { aimAt, bystanders, hexAimedAt, openOptions } from "./aim";
import type { Hex } from "./hexes";
import { pieceIn } from "./settle";
import { mapTerms } from "./terms";

/** With `clear`, a missile passes everyone on its way. */
export type Overrules = Partial<Situation> & { clear?: boolean };

export type Attacking = { kind?: AttackKind; overrules?: Overrules; overruled?: boolean };

/** A missile that meets someone on its way does him plain damage. */
function* hitBystander(
  fight: Fight,
  id: number,
  victim: number,
  plan: Plan,
  roll: number,
): Procedure<Report<Fight>> {
  const { rules } = fight;
  const result = yield* hitWith(plan, roll);
  const spent = withFigure(fight, id, afterAttack(fighterAt(fight, id).figure, plan, result, rules));
  const hurt = takeHits(fighterAt(spent, victim).figure, result.wounds, rules);
  const name = nameOf(fighterAt(fight, victim));
  const { after, log } = yield* rollFalls(
    report(withFigure(spent, victim, hurt.after), `It hit ${name} for ${result.damage}.`, ...hurt.log),
  );
  const made = report(after, ...log, result.breaks && `The ${plan.weapon.name} breaks.`, verdict(after));
  return discreet(
    after,
    [id, victim],
    headed(
      made,
      result.wounds ? `Stray hit for ${result.wounds}` : "Stopped on the way",
      `${name} was in the way`,
    ),
  );
}

/** What follows on the map: a thrown weapon lies where its flight ended, and a last shot's is dropped. */
function afterFlight(before: Fight, after: Fight, id: number, plan: Plan, ended: Hex): Fight {
  const slot = readySlot(fighterAt(before, id).figure);
  let { figure } = fighterAt(after, id);
  const item = slot && figure.weapons[slot.at];
  if (!slot || !item) return after;
  const options = openOptions(before, fighterAt(before, id));
  if (leavesTheHand(plan) && item.lost === "thrown")
    figure = { ...figure, weapons: figure.weapons.with(slot.at, { ...item, lies: ended }) };
  else if (
    plan.kind === "shot" &&
    item.ready &&
    options.includes("last-shot") &&
    !options.includes("missile")
  )
    figure = endAction(dropWeapon(figure, slot));
  return amend(after, id, { figure });
}

const overrulingOf = (objection?: string) => (objection ? [`Overruled: ${objection}`] : []);

/** An attack whose terms come from the positions. The table may overrule any of them, and any objection. */
export function* attackOnMap(
  fight: Fight,
  id: number,
  target: number,
  { kind, overrules: { clear, ...overrules } = {}, overruled }: Attacking = {},
): Procedure<Report<Fight>> {
  const aim = aimAt(fight, id, target, kind, overrules);
  const { situation, plan, objection } = aim;
  const { modifier, onBody } = situation;
  if (!plan || (objection && !overruled)) throw new Refusal(objection);
  const from = pieceIn(fight, id).at;
  const passed: Line[] = [];
  for (const other of plan.kind === "strike" || clear ? [] : bystanders(fight, id, target)) {
    const stray = aimAt(fight, id, other.id, plan.kind, { modifier, onBody }).plan ?? plan;
    const name = nameOf(fighterAt(fight, other.id));
    const roll = yield { dice: 3, why: `To miss ${name}: ${unsigned(stray.needed.value)} or less` };
    passed.push(
      `${nameOf(fighterAt(fight, id))} rolled ${roll}, needing ${unsigned(stray.needed.value)} to miss ${name}.`,
    );
    if (roll <= stray.needed.value) continue;
    const made = yield* hitBystander(fight, id, other.id, stray, roll);
    return {
      ...made,
      after: afterFlight(fight, made.after, id, plan, hexAimedAt(other, from)),
      log: [...passed, ...made.log, ...overrulingOf(objection)],
    };
  }
  const { made, result } = yield* blowIn(fight, id, target, situation, overruled);
  const after = afterFlight(fight, made.after, id, plan, hexAimedAt(pieceIn(fight, target), from));
  // The strip shows the first throw, which should be the one at the target.
  const dice = passed.length
    ? { dice: [{ dice: plan.dice, why: `To hit: ${plan.needed.value} or less`, total: result.roll }] }
    : {};
  const overruling = overrulingOf(objection).filter((line) => !made.log.includes(line));
  const terms = `Needed: ${explain(plan.needed)}. On the map: ${mapTerms(fight, id, aim)}.`;
  return discreet(after, [id, target], {
    ...made,
    ...dice,
    after,
    log: [...passed, ...made.log, terms, ...overruling],
  });
}
