import { listOf, plural } from "../text";
import { nameOf, roleOf, SIDE_NAMES } from "./counters";
import type { CounterId, Fall, Shot } from "./schema";
import { ENDINGS } from "./victory";
import { living, type View } from "./view";

export const WAY_NAMES = {
  own: "My side only",
  pass: "Pass the phone",
  open: "Open",
  app: "Against the app",
};
export const ACTION_NAMES = { sword: "Sword", bow: "Bow", preach: "Preach" };
const VERBS = { sword: "swings at", bow: "shoots at", preach: "preaches to" };
const FATES = { killed: "dies", beheaded: "dies", converted: "is converted" };

export const stunName = (id: CounterId) => (roleOf(id) === "martyr" ? "in shock" : "in doubt");

export const orderText = ({
  actor,
  action,
  target,
}: Pick<Shot, "action" | "target"> & { actor: CounterId }) =>
  `${nameOf(actor)} ${VERBS[action]} ${nameOf(target)}`;

export function shotText({ actor, target, action, needed, roll, points, beheaded }: Shot): string {
  const loss = `${points} ${action === "preach" ? "resistance" : "vitality"}`;
  if (!actor) return `${nameOf(target)} ${beheaded ? "is beheaded" : `loses ${loss}`}.`;
  const effect = beheaded ? "beheaded" : points ? `${loss} off` : "no effect";
  return `${orderText({ actor, action, target })}: needs ${needed}, rolls ${roll}, ${effect}.`;
}

export const fallText = ({ id, fate, vitality }: Fall) =>
  `${nameOf(id)} ${FATES[fate]}${vitality === null ? "" : `, with vitality ${vitality}`}.`;

export const turnText = ({ round, turn }: Pick<View, "round" | "turn">) =>
  `Round ${round}, ${SIDE_NAMES[turn]} turn`;

/** How the game stands, from what both players know. */
export function standing(view: View): string {
  if (view.step === "choose" || view.step === "setup") return "Setting up";
  if (view.result !== "playing") return ENDINGS[view.result].title;
  const foes = (["martyr", "convert"] as const).flatMap((role) => {
    const { length } = living(view, "martyrs").filter((each) => each.role === role);
    return length ? plural(length, role === "martyr" ? "Martyr" : role) : [];
  });
  const tartars = plural(living(view, "tartars").length, "Tartar");
  return `Round ${view.round}: ${tartars} against ${listOf(foes) || "no one"}`;
}
