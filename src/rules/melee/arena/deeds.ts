// What a figure does with his action, other than attack. `deedsOf` lists each that the rules allow him now.
import * as z from "zod/mini";
import { wholeField } from "../../fields";
import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { capitalise } from "../../text";
import {
  dropWeapon,
  heldBy,
  itemName,
  makeReady,
  pickUp,
  readySlot,
  removeWeapon,
  servesHandToHand,
  setShield,
  slotsOf,
} from "../carried";
import { discreet } from "../fight/acts";
import { amend, fighterAt, withFigure } from "../fight/fighters";
import { nameOf } from "../fight/joining";
import { speedOf } from "../fight/order";
import { type Fight, type Fighter, idField } from "../fight/schema";
import { isFighting } from "../fight/sides";
import { goHandToHand } from "../grapple";
import { type Figure, hexField, MAX_WEAPONS } from "../schema";
import { movement } from "../stats";
import { actionObjection, endAction, guardObjection, setGuard } from "../turn";
import { deedsOpen } from "./aim";
import { distanceTo, fieldOf, foesOf, gap, isUpright } from "./field";
import { type Hex, sameHex } from "./hexes";
import { armChokeUps } from "./moves";
import { sensibleFacing } from "./moving";
import { zoneAround } from "./positions";
import { pieceIn, vacantBeside } from "./settle";

const slot = wholeField(0, MAX_WEAPONS - 1);
const is = z.literal;

export const deedSchema = z.discriminatedUnion("is", [
  z.strictObject({ is: z.enum(["dodge", "defend", "stand", "kneel", "lie", "shield"]) }),
  z.strictObject({ is: is("ready"), slot }),
  z.strictObject({ is: is("pick-up"), from: idField, slot }),
  z.strictObject({ is: z.enum(["disengage", "break-free"]), to: hexField }),
  z.strictObject({ is: is("grapple"), target: idField }),
]);

export type MapDeed = z.infer<typeof deedSchema>;

/** The weapons on the ground, and those still in the hands of bodies. */
export const lyingWeapons = (fight: Fight) =>
  fight.fighters.flatMap((owner) =>
    slotsOf(owner.figure).flatMap((item) => {
      const dropped =
        !isFighting(fight, owner) && item.ready && !heldBy(owner.figure, item, fight.rules).natural;
      const at = item.lost ? item.lies : dropped && owner.spot?.at;
      return at && !item.broken ? { from: owner.id, item, at } : [];
    }),
  );

function grapplable(fight: Fight, fighter: Fighter) {
  const piece = pieceIn(fight, fighter.id);
  const ma = ({ figure }: Fighter) => movement(figure, fight.rules).value;
  if (piece.big || piece.rides !== undefined || !isUpright(piece)) return [];
  return foesOf(fieldOf(fight), piece).filter((foe) => {
    const other = fighterAt(fight, foe.id);
    const open =
      foe.posture !== "standing" || ma(other) < ma(fighter) || zoneAround(foe, piece.at) === "rear";
    return gap(piece, foe) === 1 && !foe.big && !other.grapples && open;
  });
}

export type Offer = { label: string; deed: MapDeed };

export function deedsOf(fight: Fight, id: number): Offer[] {
  const { rules } = fight;
  const fighter = fighterAt(fight, id);
  const { figure, grapples } = fighter;
  if (actionObjection(figure, rules)) return [];
  const piece = pieceIn(fight, id);
  const open = new Set(grapples ? [] : deedsOpen(fight, fighter));
  const afoot = piece.rides === undefined;
  const standing = afoot && figure.posture === "standing";
  const when = (holds: unknown, ...offers: Offer[]) => (holds ? offers : []);
  const stepping = (label: string, is: "disengage" | "break-free") =>
    vacantBeside(fieldOf(fight), piece).map((to) => ({ label, deed: { is, to } }));
  const mayReady = (item: Figure["weapons"][number]) => {
    const weapon = heldBy(figure, item, rules);
    return grapples
      ? servesHandToHand(weapon)
      : open.has("ready") || (open.has("change-weapon") && !weapon.missile);
  };
  const hasRoom = ({ from }: { from: number }) => from === id || figure.weapons.length < MAX_WEAPONS;
  return [
    ...when(open.has("stand") && figure.posture !== "standing", { label: "Stand up", deed: { is: "stand" } }),
    ...(["defend", "dodge"] as const).flatMap((is) =>
      when(open.has(is) && !guardObjection(figure, is, rules), { label: capitalise(is), deed: { is } }),
    ),
    ...slotsOf(figure)
      .filter((item) => !item.ready && !item.broken && !item.lost && mayReady(item))
      .map((item): Offer => ({ label: `Ready ${itemName(item)}`, deed: { is: "ready", slot: item.at } })),
    ...(open.has("pick-up") && afoot && !piece.big ? lyingWeapons(fight) : [])
      .filter((lying) => distanceTo(piece, lying.at) <= 1 && hasRoom(lying))
      .map(
        ({ from, item }): Offer => ({
          label: `Pick up ${itemName(item)}`,
          deed: { is: "pick-up", from, slot: item.at },
        }),
      ),
    ...when(
      figure.shield !== "none" &&
        figure.shieldState !== "ready" &&
        open.has(figure.shieldState === "slung" ? "ready" : "pick-up"),
      { label: "Ready shield", deed: { is: "shield" } },
    ),
    ...when(
      open.has("drop") && standing && !piece.big,
      { label: "Kneel", deed: { is: "kneel" } },
      { label: "Lie prone", deed: { is: "lie" } },
    ),
    ...(open.has("disengage") && standing ? stepping("Disengage", "disengage") : []),
    ...(grapples ? stepping("Break free", "break-free") : []),
    ...(open.has("strike") ? grapplable(fight, fighter) : []).map(
      (foe): Offer => ({ label: "Hand to hand", deed: { is: "grapple", target: foe.id } }),
    ),
  ];
}

const emptyHanded = (figure: Figure) => {
  const held = readySlot(figure);
  return held ? dropWeapon(figure, held) : figure;
};

function takeUp(fight: Fight, id: number, from: number, at: number): Fight {
  const {
    ready: _,
    lost: __,
    lies: ___,
    at: ____,
    ...item
  } = slotsOf(fighterAt(fight, from).figure)[at] as ReturnType<typeof slotsOf>[number];
  const figure = emptyHanded(fighterAt(fight, id).figure);
  if (from === id) return amend(fight, id, { figure: pickUp(figure, { at, id: item.id }) });
  const taken = amend(fight, from, {
    figure: removeWeapon(fighterAt(fight, from).figure, { at, id: item.id }),
  });
  const holding = { ...figure, weapons: [...figure.weapons, { ...item, ready: false }] };
  return amend(taken, id, { figure: makeReady(holding, { at: figure.weapons.length, id: item.id }) });
}

function stepTo(fight: Fight, id: number, at: Hex): Report<Fight> {
  const piece = pieceIn(fight, id);
  const { figure } = fighterAt(fight, id);
  const facing = piece.big ? piece.facing : sensibleFacing(fieldOf(fight), piece, { at });
  return armChokeUps(
    amend(fight, id, { spot: { at, facing }, figure: { ...figure, posture: "standing", grappling: false } }),
    [id],
  );
}

type Done = { made: Report<Fight>; verdict: string };

function* grapple(fight: Fight, id: number, target: number): Procedure<Done> {
  const roll = yield { dice: 1, why: "Hand to hand: 5 or 6 keeps him out" };
  if (roll >= 5) return { made: report(fight, `Rolled ${roll}, and was kept out.`), verdict: "Kept out" };
  const { at } = pieceIn(fight, target);
  let after = fight;
  for (const [one, other] of [
    [id, target],
    [target, id],
  ] as const) {
    const { figure, spot } = fighterAt(after, one);
    const down = { ...goHandToHand(figure, fight.rules).after, posture: "prone", guard: "none" } as const;
    after = amend(after, one, { figure: down, grapples: other, spot: { at, facing: spot?.facing ?? 0 } });
  }
  const armed = armChokeUps(after, [id]);
  return {
    made: report(
      armed.after,
      `Rolled ${roll}, and bore ${nameOf(fighterAt(fight, target))} down.`,
      ...armed.log,
    ),
    verdict: "Hand to hand",
  };
}

function* breakFree(fight: Fight, fighter: Fighter, to: Hex): Procedure<Done> {
  const needed = speedOf(fight, fighter) > speedOf(fight, fighterAt(fight, fighter.grapples ?? 0)) ? 3 : 1;
  const roll = yield { dice: 1, why: `To break free: ${needed} or less` };
  const made = roll <= needed ? stepTo(fight, fighter.id, to) : report(fight);
  return {
    made: { ...made, log: [`Rolled ${roll}, needing ${needed}.`, ...made.log] },
    verdict: roll <= needed ? "Breaks free" : "Held fast",
  };
}

const POSTURE_OF = { stand: "standing", kneel: "kneeling", lie: "prone" } as const;

function* carryOut(fight: Fight, fighter: Fighter, { label, deed }: Offer): Procedure<Done> {
  const { id, figure } = fighter;
  const done = (after: Fight) => ({ made: report(after), verdict: label });
  switch (deed.is) {
    case "dodge":
    case "defend":
      return done(withFigure(fight, id, setGuard(figure, deed.is, fight.rules)));
    case "shield":
      return done(withFigure(fight, id, setShield(figure, "ready")));
    case "ready": {
      // An engaged figure has no time to put a weapon away.
      const drops = !deedsOpen(fight, fighter).includes("ready") && !pieceIn(fight, id).big;
      const next = slotsOf(figure)[deed.slot] as ReturnType<typeof slotsOf>[number];
      return done(withFigure(fight, id, makeReady(drops ? emptyHanded(figure) : figure, next)));
    }
    case "pick-up":
      return done(takeUp(fight, id, deed.from, deed.slot));
    case "disengage":
      return { made: stepTo(fight, id, deed.to), verdict: label };
    case "break-free":
      return yield* breakFree(fight, fighter, deed.to);
    case "grapple":
      return yield* grapple(fight, id, deed.target);
    default:
      return done(withFigure(fight, id, { ...figure, posture: POSTURE_OF[deed.is] }));
  }
}

const sameDeed = (one: MapDeed, other: MapDeed) =>
  Object.entries(one).every(([key, value]) => {
    const others = (other as Record<string, unknown>)[key];
    return key === "to" && others ? sameHex(value as Hex, others as Hex) : value === others;
  });

export function* doDeed(fight: Fight, id: number, deed: MapDeed): Procedure<Report<Fight>> {
  const fighter = fighterAt(fight, id);
  const offer = deedsOf(fight, id).find((each) => sameDeed(each.deed, deed));
  if (!offer)
    throw new Refusal(
      actionObjection(fighter.figure, fight.rules) ?? `${nameOf(fighter)} cannot do that now.`,
    );
  const { made, verdict } = yield* carryOut(fight, fighter, offer);
  const after = amend(made.after, id, { figure: endAction(fighterAt(made.after, id).figure) });
  const told = report(after, `${nameOf(fighter)}: ${offer.label}.`, ...made.log);
  return discreet(after, [id], headed(told, verdict, nameOf(fighter)));
}
