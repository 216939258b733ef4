import { Refusal, type Report, report } from "../../report";
import { plural } from "../../text";
import { makeReady, readyWeapon, slotsOf } from "../carried";
import { peopleOf } from "../peoples";
import { joinPair, takeRank } from "../reach";
import type { Figure } from "../schema";
import { isDown } from "../wounds";
import { amend, dressFile } from "./fighters";
import type { Fight, Fighter } from "./schema";
import { membersOf, sideName } from "./sides";

const afoot = (fight: Fight, side: number) =>
  membersOf(fight, side).filter(({ figure }) => !isDown(figure, fight.rules) && figure.mount === "none");

export const phalangites = (fight: Fight, side: number) =>
  afoot(fight, side).filter(
    ({ figure }) =>
      (figure.phalanx || peopleOf(figure.people).phalanx) && readyWeapon(figure, fight.rules)?.pike,
  );

/** How deep the side's phalanx stands, or 0 unless every pikeman has his place in it. */
export function phalanxDepth(fight: Fight, side: number) {
  const men = phalangites(fight, side);
  const formed = men.every(({ figure, file }) => figure.phalanx && file);
  return formed ? Math.max(0, ...men.map(({ figure }) => figure.rank)) : 0;
}

export const unpaired = (fight: Fight, side: number) =>
  afoot(fight, side).filter(({ figure }) => figure.people === "assyrian-light" && figure.pair === "none");

/** Deals men into new files, front rank first. */
function intoFiles(
  fight: Fight,
  men: Fighter[],
  files: number,
  place: (figure: Figure, rank: number) => Figure,
) {
  let after = { ...fight, nextId: fight.nextId + files };
  men.forEach(({ id, figure }, at) => {
    const file = fight.nextId + (at % files);
    after = dressFile(amend(after, id, { file, figure: place(figure, Math.floor(at / files) + 1) }), file);
  });
  return after;
}

export function formPhalanx(fight: Fight, side: number, depth: number): Report<Fight> {
  const men = phalangites(fight, side);
  if (!men.length) throw new Refusal("No one on this side can stand in a phalanx now.");
  const files = Math.ceil(men.length / depth);
  return report(
    intoFiles(fight, men, files, (figure, rank) => takeRank({ ...figure, phalanx: true }, rank, fight.rules)),
    `${sideName(fight, side)} formed a phalanx, ${files} wide and ${Math.ceil(men.length / files)} deep.`,
  );
}

export function formPairs(fight: Fight, side: number): Report<Fight> {
  const men = unpaired(fight, side);
  const pairs = Math.floor(men.length / 2);
  if (!pairs) throw new Refusal("A pair takes two light Assyrians.");
  const after = intoFiles(fight, men.slice(0, pairs * 2), pairs, (figure, rank) => {
    const wanted = rank === 1 ? "assyrian-pike" : "longbow";
    const slot = slotsOf(figure).find(({ id, broken, lost }) => id === wanted && !broken && !lost);
    return joinPair(slot ? makeReady(figure, slot) : figure, rank === 1 ? "pikeman" : "archer");
  });
  return report(after, `${sideName(fight, side)} formed ${plural(pairs, "pike-and-bow pair")}.`);
}
