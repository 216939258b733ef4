import type { Armor, Shield } from "./armor";
import type { Figure } from "./schema";

export type Protective = "armor" | "shield";

const SPARES = { armor: "spareArmor", shield: "spareShield" } as const;

/** His custom armour or shield, whether he has it on or not. */
export function customGear(figure: Figure, part: Protective): Armor | Shield | undefined {
  const worn = figure[part];
  return typeof worn === "string" ? figure[SPARES[part]] : worn;
}

function withSpare<F extends Figure>(figure: F, part: Protective, spare?: Armor | Shield): F {
  const after = { ...figure, [SPARES[part]]: spare };
  if (!spare) delete after[SPARES[part]];
  return after;
}

/** Changes his custom armour or shield where it is, or with no `gear` removes it. */
export const withCustomGear = <F extends Figure>(figure: F, part: Protective, gear?: Armor | Shield): F =>
  typeof figure[part] === "string" ? withSpare(figure, part, gear) : { ...figure, [part]: gear ?? "none" };

/** After a change of gear, sets aside the custom armour or shield that it took off. */
export const keepingSpares = <F extends Figure>(before: Figure, after: F): F =>
  (["armor", "shield"] as const).reduce(
    (figure, part) =>
      withSpare(figure, part, typeof figure[part] === "string" ? customGear(before, part) : undefined),
    after,
  );
