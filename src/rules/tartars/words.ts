import { listOf, plural } from "../text";
import { hexName, MAP } from "./board";
import { nameOf, roleOf, SIDE_NAMES } from "./counters";
import type { CounterId, Fall, Order, Shot } from "./schema";
import { aim } from "./shot";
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

export const stunText = (id: CounterId) => `${nameOf(id)} is ${stunName(id)} for two turns.`;

export const orderText = ({
  actor,
  action,
  target,
}: Pick<Shot, "action" | "target"> & { actor: CounterId }) =>
  `${nameOf(actor)} ${VERBS[action]} ${nameOf(target)}`;

/** Such as "needs 9 at 12 hexes". */
export function needsText(order: Order, terrain: boolean) {
  const aimed = aim(order.action, order, terrain);
  return aimed.allowed ? `needs ${aimed.needed.value} at ${plural(order.range, "hex", "hexes")}` : aimed.why;
}

/** What these shots did to each man that they hit. */
export function lossesOf(shots: readonly Shot[]) {
  const hits = shots.filter(({ points, beheaded }) => points || beheaded);
  return [...new Set(hits.map(({ target }) => target))].map((id) => {
    const his = hits.filter(({ target }) => target === id);
    const lost = (preached: boolean) =>
      his.reduce((sum, { action, points }) => sum + ((action === "preach") === preached ? points : 0), 0);
    return { id, beheaded: his.some((each) => each.beheaded), vitality: lost(false), resistance: lost(true) };
  });
}

/** Such as "M1 −4, M3 beheaded". */
export function tallyText(shots: readonly Shot[]) {
  const losses = lossesOf(shots);
  const spelt = losses.length === 1;
  return losses
    .map(({ id, beheaded, vitality, resistance }) => {
      const parts = [
        vitality && `−${vitality}${spelt ? " vitality" : ""}`,
        resistance && `−${resistance} ${spelt ? "resistance" : "res"}`,
      ];
      return `${id} ${beheaded ? "beheaded" : parts.filter(Boolean).join(" ")}`;
    })
    .join(", ");
}

/** Where each man of the side in play has moved, for the other player to copy. */
export const hexesToRead = (view: View) =>
  living(view, view.turn).map(({ id, hex, movedFrom }) => ({
    id,
    to: hex === null || movedFrom === null ? undefined : hexName(MAP, hex),
  }));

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

/** The heading that the log files an act under. */
export const turnOf = (game: Pick<View, "step" | "round" | "turn">) =>
  game.step === "choose" || game.step === "setup" ? "Setting up" : turnText(game);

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
