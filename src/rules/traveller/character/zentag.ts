import { sumOf } from "../../numbers";
import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { tidy } from "../../text";
import type { Psion } from "../schema";
import { headedHarm, suffer, throwDamage } from "./damage";
import { ACT_LABELS } from "./labels";
import { BELT_CAPACITY, BELT_FACTORS } from "./schema";

export type Belt = NonNullable<Psion["belt"]>;
export const newBelt = (): Belt => ({ mode: "off", charge: 0, quiet: false });

export const BELT_SHEDS = 3;
export const IMPLOSION_DICE = 4;

/** What attacks on a shielded wearer take to hit. Energy is absorbed instead. */
export const BELT_TO_HIT = [
  ["Other projectiles", -8],
  ["Snub or body pistol, RAM grenade", -5],
  ["Arrow, bolt", -4],
  ["Thrown", -2],
  ["Melee", -1],
] as const;

export const WEAPON_BONUS = 3;

/** The Zentag weapons. Each is known by name, so that typed and pasted gear counts too. */
export const WEAPONS = [
  {
    name: "Alloy blade",
    pattern: /\balloy\b.*(blade|sword|dagger|knife|cutlass|foil|bayonet)/i,
    effect: `+${WEAPON_BONUS} to hit and +${WEAPON_BONUS} damage`,
  },
  {
    name: "Laser pike",
    pattern: /\blaser[ -]?pike/i,
    effect: `A laser carbine; in melee a pike at +${WEAPON_BONUS}, with the carbine's damage`,
  },
];

export const zentagWeapon = (name: string) => WEAPONS.find(({ pattern }) => pattern.test(tidy(name)));

export const weaponsCarried = ({ gear }: Psion) => [
  ...new Set(gear.map(({ name }) => name).filter(zentagWeapon)),
];

type Round = { belt: Belt | null; lots: number[]; told: string };

/** One round's energy damage. A belt that implodes comes back null, with the wearer's wounds. */
export function* beltRound(belt: Belt, energy: number, dieByDie = false): Procedure<Round> {
  const holds = (charge: number, quiet: boolean, what: string) => ({
    belt: { ...belt, charge, quiet },
    lots: [],
    told: `${what}: the belt holds ${charge} of ${BELT_CAPACITY}.`,
  });
  const shed = Math.min(BELT_SHEDS, belt.charge);
  if (!energy)
    return belt.quiet
      ? holds(belt.charge - shed, false, `A second quiet round sheds ${shed}`)
      : holds(belt.charge, true, "One quiet round");
  const charge = belt.charge + energy;
  if (charge <= BELT_CAPACITY) return holds(charge, false, `Absorbed ${energy}`);
  const blast = { dice: IMPLOSION_DICE, adds: charge - BELT_CAPACITY };
  const { lots, rolled } = yield* throwDamage(blast, dieByDie, "Implosion");
  const told = `At ${charge} the belt implodes and is destroyed: ${sumOf(lots)} wounds (4d: rolled ${rolled} excess).`;
  return { belt: null, lots, told };
}

export function* wearBelt(psion: Psion, energy: number): Procedure<Report<Psion>> {
  if (!psion.belt) throw new Refusal("There is no belt on this sheet.");
  if (energy && psion.belt.mode !== "shield") throw new Refusal("The belt absorbs only while it shields.");
  const { belt, lots, told } = yield* beltRound(psion.belt, energy, psion.bloodied);
  const made = yield* suffer({ ...psion, belt }, lots, told);
  if (belt) return headed(made, energy ? `Absorbed ${energy}` : "A quiet round", chargeOf({ belt }));
  const harm = headedHarm(psion, made, `${sumOf(lots)} wounds`);
  return headed(made, "The belt implodes", `${harm.verdict} · ${harm.detail}`);
}

/** "12 of 30", or in Azhanti High Lightning's factors "7 of 10". */
export const formatCharge = ({ belt, azhanti }: Pick<Psion, "belt" | "azhanti">) =>
  azhanti ? `${belt?.factors ?? 0} of ${BELT_FACTORS}` : `${belt?.charge ?? 0} of ${BELT_CAPACITY}`;

const chargeOf = (wearer: Pick<Psion, "belt" | "azhanti">) => `The belt holds ${formatCharge(wearer)}`;

export const setBeltMode = (psion: Psion, mode: Belt["mode"]) =>
  headed(
    report({ ...psion, belt: psion.belt && { ...psion.belt, mode } }, `Belt set to ${mode}.`),
    `Belt set to ${mode}`,
    chargeOf(psion),
  );

export const putOnBelt = (psion: Psion) =>
  headed(
    report({ ...psion, belt: newBelt() }, ACT_LABELS.addBelt),
    "A shield belt",
    "Worn, and switched off",
  );

export const removeBelt = (psion: Psion) =>
  headed(
    report({ ...psion, belt: null }, ACT_LABELS.removeBelt),
    "Belt removed",
    "Nothing shields the wearer now",
  );
