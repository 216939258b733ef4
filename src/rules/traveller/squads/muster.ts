import { type Procedure, rollWith } from "../../procedure";
import { seededDie } from "../../seeded";
import { amendSide, membersOf } from "../../sides";
import { PICKS } from "../career/tables";
import { rollVeteran, SENSIBLE } from "../career/whole";
import { setSkill } from "../character/skills";
import { newBelt } from "../character/zentag";
import { skillWith } from "../combat/arms";
import type { CombatHouse } from "../combat/house";
import type { Weapon } from "../combat/schema";
import { isGun, isLaser, rowOf, skillNameOf } from "../combat/weapons";
import { join, mustHaveRoom } from "../firefight/joining";
import type { Firefight } from "../firefight/schema";
import { admitting, choiceOf, choose } from "../rebels/choices";
import { enlist, pick } from "../rebels/generate";
import { serveQuarter } from "../rebels/quarter";
import type { Branch } from "../rebels/tables";
import { newPsion, type Psion } from "../schema";
import { armedWith, cladIn } from "./kit";
import { EXPERIENCE, type Squad, TROOPS } from "./troops";

const REBELS_AGE = 18;
/** A side that starts with only these is a military unit, for morale. */
const MILITARY = ["marines", "army", "navy"];

/** The rows of the table that these weapons attack by. A laser pike has two. */
const rowsOf = (weapons: Weapon[]) => weapons.flatMap(({ id }) => [rowOf(id), rowOf(id, true)]);

/** A rebel who is still serving. A quarter that kills him, or drives him underground or out of `branch`, is rolled again. */
function* rollRebel(years: number, branch?: Branch): Procedure<Psion> {
  let psion: Psion;
  do psion = yield* enlist("", REBELS_AGE);
  while (branch && !admitting(psion.characteristics).includes(branch));
  let serving = psion;
  for (;;) {
    const { service } = psion;
    const choice = choiceOf(psion);
    if (choice) {
      const wanted = choice.options.find((option) => option === branch);
      psion = choose(psion, wanted ?? (yield* pick(choice.options, choice.question))).after;
    } else if (!service || service.death || service.underground || (branch && service.branch !== branch))
      psion = serving;
    else if (service.months >= years * 12) return { ...psion, service: { ...service, history: [] } };
    else {
      serving = psion;
      psion = (yield* serveQuarter(psion)).after;
    }
  }
}

/** One who has lived through the squad's service. Where he had the choice, he trained in its weapons. */
function* rollPast(
  { troop, experience = "regular", branch }: Squad,
  weapons: Weapon[],
  house?: CombatHouse,
): Procedure<Psion> {
  const { terms, years } = EXPERIENCE[experience];
  if (troop === "rebel") return yield* rollRebel(years, branch);
  const skills = rowsOf(weapons).map(skillNameOf);
  const outlaw = troop === "pirate" || troop === "zentag";
  const { combatHouse: _, ...veteran } = yield* rollVeteran(
    outlaw ? "other" : troop,
    terms,
    {
      pick: (psion, kind) =>
        skills.find((skill) => PICKS[kind].includes(skill)) ?? SENSIBLE.pick(psion, kind),
    },
    { ...newPsion(), combatHouse: house },
  );
  return outlaw ? { ...veteran, career: troop === "zentag" ? "Zentag pirate" : "Pirate" } : veteran;
}

/** One of a squad, with its gear and no other, and at least the skill of his experience in each weapon. */
function* rollMember(squad: Squad, house?: CombatHouse): Procedure<Psion> {
  const usual = TROOPS[squad.troop];
  const { weapons = usual.weapons, armor = usual.armor, belt = squad.troop === "zentag" } = squad;
  const least = EXPERIENCE[squad.experience ?? "regular"].skill;
  let sheet: Psion = { ...(yield* rollPast(squad, weapons, house)), name: usual.name, gear: [], credits: 0 };
  for (const row of rowsOf(weapons))
    if ((skillWith(sheet, row, false).level ?? -1) < least) sheet = setSkill(sheet, skillNameOf(row), least);
  for (const weapon of [...weapons, ...weapons.slice(0, 1)]) sheet = armedWith(sheet, weapon, house);
  const firesSlugs = weapons.slice(0, 1).some(({ id }) => isGun(id) && !isLaser(id));
  return {
    ...cladIn(sheet, armor),
    belt: belt ? { ...newBelt(), mode: firesSlugs ? "off" : "shield" } : null,
  };
}

/** Rolls squads into a side from one seed, since no table would throw so many dice. */
export function addSquads(fight: Firefight, side: number, squads: readonly Squad[], seed: number) {
  const members = squads.flatMap((squad) => Array<Squad>(squad.count).fill(squad));
  mustHaveRoom(fight, members.length);
  const die = seededDie(seed);
  const military = !membersOf(fight, side).length && squads.every(({ troop }) => MILITARY.includes(troop));
  return join(
    military ? amendSide(fight, side, { military }) : fight,
    side,
    members.map((squad) => ({ value: rollWith(rollMember(squad, fight.house), die) })),
  );
}
