// What a figure does with his action, other than attack. `deedsOf` lists each that the rules allow him now.
import * as z from "zod/mini";
import { wholeField } from "../../fields";
import { capitalise } from "../../text";
import { heldBy, itemName, slotsOf } from "../carried";
import { fighterAt } from "../fight/fighters";
import { type Fight, type Fighter, idField } from "../fight/schema";
import { isFighting } from "../fight/sides";
import { type Figure, hexField, MAX_WEAPONS } from "../schema";
import { movement } from "../stats";
import { actionObjection, guardObjection } from "../turn";
import { deedsOpen } from "./aim";
import { distanceTo, fieldOf, foesOf, gap, isUpright, once } from "./field";
import { zoneAround } from "./positions";
import { landingsOf, pieceIn, vacantBeside } from "./settle";

const slot = wholeField(0, MAX_WEAPONS - 1);
const is = z.literal;

export const deedSchema = z.discriminatedUnion("is", [
  z.strictObject({ is: z.enum(["dodge", "defend", "stand", "kneel", "lie", "shield", "sling"]) }),
  z.strictObject({ is: is("ready"), slot }),
  z.strictObject({ is: is("pick-up"), from: idField, slot }),
  z.strictObject({ is: z.enum(["disengage", "break-free", "land"]), to: hexField }),
  z.strictObject({ is: is("grapple"), target: idField }),
]);

export type MapDeed = z.infer<typeof deedSchema>;

/** The weapons on the ground, and those still in the hands of bodies. */
export const lyingWeapons = once((fight: Fight) =>
  fight.fighters.flatMap((owner) =>
    (isFighting(fight, owner) && !owner.figure.weapons.some(({ lost }) => lost)
      ? []
      : slotsOf(owner.figure)
    ).flatMap((item) => {
      const dropped =
        !isFighting(fight, owner) &&
        owner.figure.mount === "none" &&
        item.ready &&
        !heldBy(owner.figure, item, fight.rules).natural;
      const at = item.lost ? item.lies : dropped && owner.spot?.at;
      return at && !item.broken ? { from: owner.id, item, at } : [];
    }),
  ),
);

function grapplable(fight: Fight, fighter: Fighter) {
  const piece = pieceIn(fight, fighter.id);
  const ma = ({ figure }: Fighter) => movement(figure, fight.rules).value;
  if (piece.big || piece.rides !== undefined || piece.posture !== "standing") return [];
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
  const landings = landingsOf(fight, fighter);
  if (landings.length) return landings.map((to) => ({ label: "Land here", deed: { is: "land", to } }));
  if (actionObjection(figure, rules)) return [];
  const piece = pieceIn(fight, id);
  // The kneeling pikeman of a pair must stand for anything but a strike.
  const open = new Set(
    deedsOpen(fight, fighter).filter((deed) => !grapples && (figure.pair !== "pikeman" || deed === "stand")),
  );
  const afoot = piece.rides === undefined;
  const standing = afoot && figure.posture === "standing";
  const when = (holds: unknown, ...offers: Offer[]) => (holds ? offers : []);
  const stepping = (label: string, is: "disengage" | "break-free") =>
    vacantBeside(fieldOf(fight), piece).map((to) => ({ label, deed: { is, to } }));
  const mayReady = (item: Figure["weapons"][number]) =>
    open.has("ready") || (open.has("change-weapon") && !heldBy(figure, item, rules).missile);
  const hasShield = figure.shield !== "none";
  const shieldAtHand =
    figure.shieldState === "dropped"
      ? open.has("pick-up") && distanceTo(piece, fighter.shieldLies ?? piece.at) <= 1
      : open.has("ready");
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
      hasShield && shieldAtHand,
      figure.shieldState === "ready"
        ? { label: "Sling shield", deed: { is: "sling" } }
        : { label: "Ready shield", deed: { is: "shield" } },
    ),
    ...when(open.has("drop") && standing && !piece.big, { label: "Kneel", deed: { is: "kneel" } }),
    ...when(open.has("drop") && afoot && isUpright(piece) && !piece.big, {
      label: "Lie prone",
      deed: { is: "lie" },
    }),
    ...(open.has("disengage") && standing ? stepping("Disengage", "disengage") : []),
    ...(grapples ? stepping("Break free", "break-free") : []),
    ...(open.has("strike") ? grapplable(fight, fighter) : []).map(
      (foe): Offer => ({ label: "Hand to hand", deed: { is: "grapple", target: foe.id } }),
    ),
  ];
}
