import type { Procedure } from "../../procedure";
import { headed, Refusal, type Report, report } from "../../report";
import { dropWeapon, makeReady, pickUp, readySlot, removeWeapon, setShield, slotsOf } from "../carried";
import { discreet } from "../fight/acts";
import { amend, fighterAt, withFigure } from "../fight/fighters";
import { nameOf } from "../fight/joining";
import { speedOf } from "../fight/order";
import type { Fight, Fighter } from "../fight/schema";
import { goHandToHand } from "../grapple";
import type { Figure } from "../schema";
import { actionObjection, endAction, setGuard } from "../turn";
import { deedsOpen } from "./aim";
import { armChokeUps } from "./choke-up";
import { deedsOf, type MapDeed, type Offer } from "./deeds";
import { sensibleFacing } from "./facing";
import { fieldOf } from "./field";
import { type Hex, sameHex } from "./hexes";
import { pieceIn } from "./settle";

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
    owner = from,
    ...item
  } = slotsOf(fighterAt(fight, from).figure)[at] as ReturnType<typeof slotsOf>[number];
  const figure = emptyHanded(fighterAt(fight, id).figure);
  if (from === id) return amend(fight, id, { figure: pickUp(figure, { at, id: item.id }) });
  const taken = amend(fight, from, {
    figure: removeWeapon(fighterAt(fight, from).figure, { at, id: item.id }),
  });
  const holding = {
    ...figure,
    weapons: [...figure.weapons, { ...item, ready: false, ...(owner !== id && { owner }) }],
  };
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

/** A fallen rider's hex is settled: the one given, or else the one that he is in. */
export const landed = (fight: Fight, id: number, at?: Hex): Fight => ({
  ...fight,
  fighters: fight.fighters.map((each) => {
    if (each.id !== id) return each;
    const { fell: _, ...rest } = each;
    return at ? { ...rest, spot: { at, facing: each.spot?.facing ?? 0 } } : rest;
  }),
});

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
    case "sling":
      return done(withFigure(fight, id, setShield(figure, deed.is === "sling" ? "slung" : "ready")));
    case "land":
      return { made: report(landed(fight, id, deed.to)), verdict: "Lands" };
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
  const after =
    deed.is === "land"
      ? made.after
      : amend(made.after, id, { figure: endAction(fighterAt(made.after, id).figure) });
  const told = report(after, `${nameOf(fighter)}: ${offer.label}.`, ...made.log);
  return discreet(after, [id], headed(told, verdict, nameOf(fighter)));
}
