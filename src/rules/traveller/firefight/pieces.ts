import { sumOf } from "../../numbers";
import { plural } from "../../text";
import { PHYSICAL, pointsLeft } from "../character/condition";
import { inHandOf, shotsLeft } from "../combat/arms";
import { isGun, isLaser } from "../combat/weapons";
import { fullOf } from "./conditions";
import { blowsLeft, isAble, nameOf, stateOf } from "./fighters";
import { isSurprised, whyIdle } from "./order";
import { type Fighter, type Firefight, isForeseen } from "./schema";

export const HOLDS = ["rifle", "pistol", "laser", "blade", "hands"] as const;

/** All that a counter shows, as plain values. */
export type Piece = {
  id: number;
  name: string;
  /** The place of his side in the list. */
  side: number;
  band: number;
  /** Those with the same number are touching. */
  huddle?: number;
  holds: (typeof HOLDS)[number];
  /** The share of his points that he has left. Left out, no bar is drawn. */
  health?: number;
  /** Why he is out of the fight. */
  out?: string;
  done?: "acted" | "evading" | "surprised";
  cover?: "cover" | "concealed";
  /** The wounds that will land at the round's end, or wait to be placed. */
  falling?: number;
  /** The charge in his belt, while it shields. */
  charge?: number;
  unrevealed?: boolean;
  part?: "up" | "target" | "neighbour";
};

/** What depends on a fighter alone is worked out once for each version of him. */
const known = new WeakMap<Fighter, Pick<Piece, "holds" | "health" | "out">>();

function lookOf(fighter: Fighter) {
  const { id } = inHandOf(fighter.sheet).weapon;
  const full = sumOf(PHYSICAL.map((each) => fullOf(fighter, each)));
  const look = {
    holds: isLaser(id)
      ? "laser"
      : /pistol|revolver/.test(id)
        ? "pistol"
        : isGun(id)
          ? "rifle"
          : id === "hands"
            ? id
            : "blade",
    health: sumOf(PHYSICAL.map((each) => pointsLeft(fighter.sheet, each))) / (full || 1),
    out: isAble(fighter) ? undefined : stateOf(fighter),
  } as const;
  known.set(fighter, look);
  return look;
}

export function pieceOf(fight: Firefight, fighter: Fighter): Piece {
  const { id, band, huddle, cover, sheet } = fighter;
  const coming = (energy: boolean) =>
    sumOf(
      fight.falling
        .filter(isForeseen)
        .flatMap((each) => (each.on === id && Boolean(each.energy) === energy ? each.lots : [])),
    );
  return {
    ...(known.get(fighter) ?? lookOf(fighter)),
    id,
    name: nameOf(fighter),
    side: fight.sides.findIndex((side) => side.id === fighter.side),
    band,
    huddle,
    cover,
    ...(!fighter.revealed && { unrevealed: true }),
    done: isSurprised(fight, fighter)
      ? "surprised"
      : fighter.round.evades
        ? "evading"
        : whyIdle(fight, fighter)
          ? "acted"
          : undefined,
    falling: coming(false) + sumOf(sheet.unplaced),
    charge: sheet.belt?.mode === "shield" ? sheet.belt.charge + coming(true) : undefined,
  };
}

/** "Rifle, 17 shots", or "Cutlass, 7 blows". */
export function heldBy(fight: Firefight, fighter: Fighter) {
  const held = inHandOf(fighter.sheet);
  const shots = shotsLeft(held, fight.house);
  return `${held.name}, ${shots === undefined ? plural(blowsLeft(fighter), "blow") : plural(shots, "shot")}`;
}
