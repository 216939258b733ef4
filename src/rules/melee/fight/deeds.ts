// What a player's figure can do besides attack, as the buttons of her seat.

import type { Seen } from "../../sight";
import type { Deed } from "../../telling";
import { capitalise } from "../../text";
import { heldBy, itemName, readySlot, readyWeapon, servesHandToHand, slotsOf } from "../carried";
import type { HouseRules } from "../editions";
import { peopleOf } from "../peoples";
import { extraHexes } from "../reach";
import { type Figure, GUARDS, MAX_RANKS, PAIR_ROLES } from "../schema";
import { actionObjection, guardObjection, isStruck } from "../turn";

const POSTURING = { standing: "Stand up", kneeling: "Kneel", prone: "Lie prone" };
const STANCES = [
  ["grappling", "Go hand to hand", "Leave hand to hand"],
  ["onBody", "Stand on a body", "Step off the body"],
  ["behindBody", "Get behind a body", "Leave the body’s cover"],
] as const;

const upTo = (most: number) => Array.from({ length: most + 1 }, (_, at) => at);

/** By the title that they are listed under. */
export function deedsOf(figure: Figure, rules: HouseRules, id: Seen): Record<string, Deed[]> {
  const offer = (when: unknown, label: string, name: string, args = {}) =>
    when ? [{ label, name, args: { id, ...args } }] : [];
  const { grappling, shieldState, extension, chokeUp, phalanx, pair, turn } = figure;
  const free = !actionObjection(figure, rules);
  const weapon = readyWeapon(figure, rules);
  const shield = (when: boolean, verb: string, state: string) =>
    offer(when && figure.shield !== "none" && shieldState !== state, `${verb} shield`, "shield", { state });
  if (turn.acted && figure.posture === "fallen") return {};
  return {
    Gear: [
      ...slotsOf(figure).flatMap((item) => {
        const slot = { at: item.at, id: item.id };
        const held = heldBy(figure, item, rules);
        const name = itemName(item);
        if (item.at === readySlot(figure)?.at) return offer(!held.natural, `Drop ${name}`, "drop", { slot });
        return offer(
          free && !item.broken && (!grappling || servesHandToHand(held)),
          `${item.lost ? "Pick up" : "Ready"} ${name}`,
          item.lost ? "pickUp" : "ready",
          { slot },
        );
      }),
      ...shield(free && !grappling, shieldState === "dropped" ? "Pick up" : "Ready", "ready"),
      ...shield(shieldState === "ready", "Sling", "slung"),
      ...shield(true, "Drop", "dropped"),
    ],
    Reach: chokeUp
      ? []
      : [
          ...upTo(weapon?.extraHexes ?? 0).flatMap((to) =>
            offer(to !== extension, to ? extraHexes(to) : "Hold short", "extend", { extension: to }),
          ),
          ...offer(extension, "Foe closed in", "foeClosesIn"),
        ],
    Stance: [
      ...GUARDS.flatMap((guard) =>
        offer(
          !turn.acted && guard !== figure.guard && !guardObjection(figure, guard, rules),
          guard === "none" ? "Lower guard" : capitalise(guard),
          "guard",
          { guard },
        ),
      ),
      ...Object.entries(POSTURING).flatMap(([posture, label]) =>
        offer(free && posture !== figure.posture, label, "posture", { posture }),
      ),
      ...STANCES.flatMap(([which, begin, end]) =>
        offer(true, figure[which] ? end : begin, "stance", { which, on: !figure[which] }),
      ),
      ...offer(isStruck(figure, rules), "Forced back", "retreat"),
      ...offer(figure.mount === "falling", "Roll his fall", "fall"),
    ],
    Formation: [
      ...offer(
        phalanx || weapon?.pike || peopleOf(figure.people).phalanx,
        `${phalanx ? "Leave" : "Join"} the phalanx`,
        "phalanx",
        { on: !phalanx },
      ),
      ...[figure.rank - 1, figure.rank + 1].flatMap((rank) =>
        offer(phalanx && rank > 0 && rank <= MAX_RANKS, `To rank ${rank}`, "takeRank", { rank }),
      ),
      ...PAIR_ROLES.flatMap((role) =>
        offer(
          role !== pair && (pair !== "none" || figure.people === "assyrian-light"),
          role === "none" ? "Leave the pair" : `Be the pair’s ${role}`,
          "pair",
          { role },
        ),
      ),
    ],
  };
}
