import { plural } from "../text";
import { type Held, readySlot } from "./carried";
import type { HouseRules } from "./editions";
import { planAttack } from "./plan";
import { strikingDistance } from "./reach";
import type { Figure } from "./schema";
import { attackKinds, type Situation, settle, type Target } from "./situation";
import { attackBar } from "./stats";
import { ALREADY_ACTED } from "./turn";

export { ALREADY_ACTED };

function postureObjection({ posture, grappling, pair }: Figure, weapon: Held, { kind }: Situation) {
  if (grappling) return false;
  if (posture === "fallen") return "He has fallen, and must stand up first.";
  if (weapon.id === "persian-bow") return posture !== "kneeling" && "The Persian bow is shot kneeling.";
  if (posture === "prone") return kind !== "shot" && `He must rise to ${kind}.`;
  return (
    pair === "pikeman" &&
    posture === "kneeling" &&
    kind !== "strike" &&
    "The kneeling pikeman must stand for anything but a strike."
  );
}

function reachObjection(figure: Figure, weapon: Held, target: Target, now: Required<Situation>) {
  const { name, id, maxMegahexes = Infinity } = weapon;
  const reachesRider =
    now.kind === "shot" || (now.kind === "strike" && weapon.extraHexes && strikingDistance(figure) === 1);
  return [
    now.kind === "shot" &&
      now.megahexes > maxMegahexes &&
      `The ${name} reaches ${maxMegahexes} megahexes at most.`,
    id === "trample" &&
      !now.fallen &&
      !figure.grappling &&
      "It can trample only a foe who is fallen or underneath it.",
    id === "tusks" && target.multiHex === false && "The tusks are for multi-hex foes.",
    target.riding &&
      figure.mount === "none" &&
      !reachesRider &&
      "Only shots, adjacent pikes and lances, and flyers can hit a rider.",
  ].find(Boolean);
}

/** Why the rules forbid this attack, if they do. The table may overrule any of it but an empty hand. */
export function objection(
  figure: Figure,
  target: Target,
  situation: Situation,
  rules: HouseRules,
): string | undefined {
  const bar = attackBar(figure, rules);
  if (bar) return bar;
  const { weapon } = planAttack(figure, target, situation, rules);
  const reload = situation.kind === "shot" && readySlot(figure)?.reload;
  return (
    [
      !attackKinds(figure, rules).includes(situation.kind) &&
        `The ${weapon.name} is not made for a ${situation.kind}.`,
      figure.mount === "falling" && "He is falling from the elephant.",
      postureObjection(figure, weapon, situation),
      reachObjection(figure, weapon, target, settle(figure, target, situation)),
      reload && `The ${weapon.name} is loaded again in ${plural(reload, "turn")}.`,
      figure.turn.acted && ALREADY_ACTED,
    ].find(Boolean) || undefined
  );
}
