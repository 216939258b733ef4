// A firefight as the seats of a live table see it, and hear of it.

import * as z from "zod/mini";
import { formatChance } from "../../odds";
import { isFirst, plays, type Seat } from "../../seat";
import { sourcesOf } from "../../sides";
import { choosing, type Deed, deedSchema, inSeenNames } from "../../telling";
import { capitalise, plural, unsigned } from "../../text";
import { pointsLeft, standing } from "../character/condition";
import { BELT_MODES } from "../character/schema";
import { formatWounds, shortName } from "../character/wounds";
import { inHandOf, weaponsOf, wornBy } from "../combat/arms";
import { shotsFor } from "../combat/attack";
import { nameOfUse } from "../cost";
import { POWERS } from "../powers";
import { rangeName } from "../ranges";
import { reachOf } from "../reach";
import { newPsion, type Psion } from "../schema";
import { type Choices, likelyNeighbors, planFor } from "./attacking";
import { areTouching, rangeAcross } from "./bands";
import { isAble, lookOf, nameOf } from "./fighters";
import { join } from "./joining";
import { bandsTo, canMove } from "./moving";
import { RUN_BANDS, targetFor, whyIdle } from "./order";
import { HOLDS, heldBy, pieceOf } from "./pieces";
import { isForReferee, isTeleport, type PowerOrder, planPower } from "./powers";
import { type Fighter, type Firefight, isForeseen } from "./schema";
import { seenFighters } from "./view";

const [text, number] = [z.string(), z.number()];
const deeds = z.array(deedSchema);
const maybe = z.optional;

export const tableViewSchema = z.object({
  stage: text,
  /** A piece's `id` is its number among those in sight. */
  pieces: z.array(
    z.object({
      id: number,
      name: text,
      side: number,
      band: number,
      huddle: maybe(number),
      holds: z.enum(HOLDS),
      health: maybe(number),
      out: maybe(text),
      done: maybe(z.enum(["acted", "evading", "surprised"])),
      cover: maybe(z.enum(["cover", "concealed"])),
      falling: maybe(number),
      charge: maybe(number),
      about: text,
      own: z.boolean(),
    }),
  ),
  /** The name of the range across no band, one band, and so on. */
  ranges: z.array(text),
  /** The fighter of hers who has wounds to place or can act. */
  next: maybe(
    z.object({
      piece: number,
      name: text,
      line: text,
      target: maybe(number),
      /** What the main button does with no target, and the buttons over it. */
      main: deedSchema,
      acts: deeds,
      /** Set while he has wounds to place. */
      placing: maybe(text),
      aims: z.array(
        z.object({
          piece: number,
          needs: maybe(text),
          why: maybe(text),
          attack: maybe(deedSchema),
          moves: deeds,
          weapons: deeds,
          powers: deeds,
        }),
      ),
      moves: deeds,
      weapons: deeds,
      powers: deeds,
      /** His belt, and the choice of another of her fighters. */
      other: deeds,
    }),
  ),
});

export type TableView = z.infer<typeof tableViewSchema>;
type Seen = ReturnType<typeof seenFighters>;

const STEPS = [2, 1, 0, -1, -2];
const POINTS = [1, 2, 3, 4, 5, 6];
const deed = (label: string, name: string, args: unknown): Deed => ({ label, name, args });
/** A stun and a trance would each give away a psion. */
const plainly = (said: string) => said.replace(/ is (stunned|in a trance)/g, " is unconscious");

/** The fight as a seat may know it: only those in sight, by their seen names, and no mind but her own. */
function knownTo(fight: Firefight, seat: Seat): Firefight {
  const { rating, talents, artificialShield, devices } = newPsion();
  const fighters = seenFighters(fight).map(({ name, fighter }) => ({
    ...fighter,
    sheet: {
      ...fighter.sheet,
      name,
      ...(!plays(seat, fighter.id) && { rating, talents, artificialShield, devices }),
    },
  }));
  return { ...fight, fighters, falling: fight.falling.filter(isForeseen) };
}

const asSeen = ({ fighters }: Firefight, fighter: Fighter) => ({
  number: fighters.indexOf(fighter) + 1,
  name: nameOf(fighter),
});

/** The powers that he can use now, on a foe or else on himself. A teleport goes to the foe's band. */
function powersOf(fight: Firefight, fighter: Fighter, foe?: Fighter) {
  const { id, sheet } = fighter;
  const uses = reachOf(sheet).flatMap(({ learned }) => learned.map(({ use }) => use));
  return uses.flatMap((use) => {
    const { talent, by } = POWERS[use.power];
    if ((talent === "awareness") === Boolean(foe) || (foe && isForReferee(use.power, foe))) return [];
    const { power, kg, device } = use;
    const aim = foe && (isTeleport(power) ? { band: foe.band } : { target: foe.id });
    return (by === "point" ? POINTS : [undefined]).flatMap((points) => {
      const order: PowerOrder = { id, power, kg, device, points, ...aim };
      const { cost, whyNot } = planPower(fight, order);
      if (!cost || whyNot.length) return [];
      const label = `${nameOfUse(use, sheet)}${points ? ` +${points}` : ""} · ${plural(cost.value, "point")}`;
      return deed(label, "usePower", {
        ...order,
        id: asSeen(fight, fighter),
        ...(foe && order.target && { target: asSeen(fight, foe) }),
      });
    });
  });
}

function aimAt(fight: Firefight, fighter: Fighter, foe: Fighter) {
  const id = asSeen(fight, fighter);
  const target = asSeen(fight, foe);
  function attackWith(choices: Choices) {
    const { needed, chance, throws, whyNot, blow } = planFor(fight, fighter, foe, choices);
    if (whyNot[0]) return { why: whyNot[0] };
    const neighbors = likelyNeighbors(fight, fighter, foe, choices).map((each) => asSeen(fight, each));
    return {
      needs: `${unsigned(needed)}+ · ${formatChance(chance)}${throws > 1 ? ` ×${throws}` : ""}`,
      attack: deed(blow ? "Strike" : "Fire", "attack", { id, target, neighbors, ...choices }),
    };
  }
  const weapon = inHandOf(fighter.sheet).weapon.id;
  const single =
    shotsFor(weapon, {}) > shotsFor(weapon, { single: true }) ? attackWith({ single: true }) : undefined;
  return {
    piece: target.number,
    ...attackWith({}),
    moves: canMove(fight, fighter, { touch: foe.id })
      ? [deed(`Close with ${target.name}`, "move", { ids: [id], to: { touch: target } })]
      : [],
    weapons: single?.attack ? [{ ...single.attack, label: `Single shot, ${single.needs}` }] : [],
    powers: powersOf(fight, fighter, foe),
  };
}

function nextOf(fight: Firefight, fighter: Fighter, ready: Fighter[]): TableView["next"] {
  const { sheet, band, round } = fighter;
  const id = asSeen(fight, fighter);
  const { number: piece, name } = id;
  const others = ready.filter((each) => each !== fighter).map((each) => choosing(asSeen(fight, each)));
  const [lot] = sheet.unplaced;
  if (lot)
    return {
      piece,
      name,
      line: formatWounds(sheet),
      placing: `Place ${plural(lot, "wound")}`,
      main: deed("Place all", "place", { id }),
      acts: standing(sheet).map((on) =>
        deed(`On ${shortName(on)} ${pointsLeft(sheet, on)}`, "place", { id, on }),
      ),
      aims: [],
      moves: [],
      weapons: [],
      powers: [],
      other: others,
    };
  const ids = [id];
  const held = inHandOf(sheet);
  const target = targetFor(fight, fighter);
  function moveBy(by: number) {
    const verb = round.moved + bandsTo(fight, fighter, { band: band + by }) < RUN_BANDS ? "Walk" : "Run";
    const label = by ? `${verb} ${by > 0 ? "up" : "down"} ${plural(Math.abs(by), "band")}` : "Break off";
    return deed(label, "move", { ids, to: { by } });
  }
  return {
    piece,
    name,
    line: heldBy(fight, fighter),
    target: target && asSeen(fight, target).number,
    main: deed("Pass", "pass", { ids }),
    acts: [
      ...(round.moved ? [] : [deed("Evade", "evade", { ids })]),
      ...(held.fired ? [deed("Reload", "reload", { id })] : []),
    ],
    aims: fight.fighters
      .filter((each) => each.side !== fighter.side && isAble(each))
      .map((foe) => aimAt(fight, fighter, foe)),
    moves: STEPS.filter((by) => canMove(fight, fighter, { by })).map(moveBy),
    weapons: weaponsOf(sheet)
      .filter(({ name }) => name !== held.name)
      .map(({ name }) => deed(name, "draw", { id, weapon: name })),
    powers: [
      ...powersOf(fight, fighter),
      ...sheet.running.map((power) => deed(`Stop ${power.name}`, "stopPower", { id, power: power.id })),
    ],
    other: [
      ...others,
      ...BELT_MODES.filter((mode) => sheet.belt && mode !== sheet.belt.mode).map((mode) =>
        deed(`Belt: ${mode}`, "belt", { id, mode }),
      ),
    ],
  };
}

function piecesOf(fight: Firefight, seen: Seen, seat: Seat): TableView["pieces"] {
  const sides = [...new Set(fight.fighters.map(({ side }) => side))];
  return fight.fighters.map((fighter, at) => {
    const { sheet } = fighter;
    const { health, charge, out, falling, ...piece } = pieceOf(fight, fighter);
    const own = plays(seat, fighter.id);
    const about = [
      own ? formatWounds(sheet) : `${seen[at]?.side} · ${lookOf(fighter)}`,
      own ? heldBy(fight, fighter) : inHandOf(sheet).name,
      wornBy(sheet)?.name,
      charge !== undefined && "shield belt",
    ];
    return {
      ...piece,
      id: at + 1,
      side: sides.indexOf(fighter.side),
      huddle: fight.fighters.findIndex((each) => areTouching(each, fighter)) + 1 || undefined,
      out: out && lookOf(fighter),
      about: about.filter(Boolean).join(" · "),
      own,
      ...(own && { health, charge, falling }),
    };
  });
}

export function tableView(whole: Firefight, seat: Seat): TableView {
  const fight = knownTo(whole, seat);
  const { round, ended, landed, light } = fight;
  const hers = fight.fighters.filter(({ id }) => round && !ended && plays(seat, id));
  const wounded = hers.filter(({ sheet }) => sheet.unplaced.length);
  const ready = wounded[0]
    ? wounded
    : hers.filter((each) => !landed && !each.turned && !whyIdle(fight, each));
  const next = ready.find(({ id }) => isFirst(seat, id)) ?? ready[0];
  const ranges = [];
  for (let range = rangeAcross(fight, 0); range; range = rangeAcross(fight, ranges.length))
    ranges.push(capitalise(rangeName(range)));
  const stage = [`Round ${round}`, light, landed && "wounds are being placed"].filter(Boolean).join(" · ");
  return {
    stage: ended ? "The fight is over" : round ? stage : "The fight has yet to begin",
    pieces: piecesOf(fight, seenFighters(whole), seat),
    ranges,
    next: next && nextOf(fight, next, ready),
  };
}

/** The count of those in sight is part of it, since one who leaves passes his number and name to the next. */
export const momentOf = (fight: Firefight) => `${fight.round} ${fight.ended} ${seenFighters(fight).length}`;

/** A line about one out of sight is told only if he attacks one in sight. Numbers that are another's are cut. */
export function tell(fight: Firefight, said: string, seat: Seat) {
  const seen = seenFighters(fight);
  const told = inSeenNames(fight, seen, nameOf, said);
  if (!told || /Someone(?! (hits|misses) )|An unseen side/.test(told)) return undefined;
  const other = seen.find(({ name, fighter }) => told.startsWith(`${name}: `) && !plays(seat, fighter.id));
  if (other && /\d/.test(told.slice(other.name.length))) return other.name;
  return plainly(told)
    .replace(/^(To hit.*): \S+\+/, "$1")
    .replace(/shield of \d+/, "shield")
    .replace(/: \d+ attack$/, " attack")
    .replace(/^\d+ move together/, "Several move together");
}

/** A player's character joins the first side, which is the party's. */
export const admit = (fight: Firefight, { id, value }: { id: string; value: Psion }) =>
  fight.ended || sourcesOf(fight).includes(id)
    ? undefined
    : join(fight, fight.sides[0]?.id ?? 0, [{ id, value }]);
