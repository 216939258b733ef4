import { SIDES } from "../dice";
import { meanOf, outcomes } from "../odds";
import type { Procedure } from "../procedure";
import { headed, Refusal, type Report, report } from "../report";
import { capitalise, listOf, plural, signed } from "../text";
import type { Throw } from "./path/throw";
import type { Psion } from "./schema";
import { formatTalents, TALENTS, type Talent, talentLevels } from "./talents";
import { stopUnsupported } from "./uses/corrections";

/** The 2d throw for each talent under Book 3, easiest first. */
const BOOK3_THROWS = {
  telepathy: 5,
  clairvoyance: 6,
  telekinesis: 6,
  awareness: 7,
  teleportation: 9,
  special: 9,
};

type Book3Talent = keyof typeof BOOK3_THROWS;
type Found = { found: Talent[]; working: string };

const EASIEST_FIRST = Object.keys(BOOK3_THROWS) as Book3Talent[];

const isBook3 = (talent: Talent): talent is Book3Talent => talent in BOOK3_THROWS;

const orderOf = (psion: Psion): Book3Talent[] => [
  ...new Set([...psion.talentOrder.filter(isBook3), ...EASIEST_FIRST]),
];

/** Book 3's throws in the player's order, each at −1 for every one before it. */
export const talentThrows = (psion: Psion): (Throw & { talent: Talent })[] =>
  orderOf(psion).map((talent, earlier) => ({
    talent,
    why: `Learn ${talent}`,
    dice: 2,
    needs: BOOK3_THROWS[talent],
    adds: -earlier,
  }));

/** Moves a talent one place up the order of Book 3's throws. */
export function tryEarlier(psion: Psion, talent: Talent): Psion {
  const talentOrder: Talent[] = orderOf(psion);
  const at = talentOrder.indexOf(talent);
  if (at > 0) talentOrder.splice(at - 1, 0, ...talentOrder.splice(at, 1));
  return { ...psion, talentOrder };
}

function* howMany(): Procedure<number> {
  return yield { dice: 1, why: "How many talents" };
}

/** Under Burke every face of the talent die is as likely as the next to be among those learned. */
export const burkeTalentChance = () => meanOf(outcomes(howMany), (count) => count / SIDES);

export const firstLevel = (talent: Talent) => (talent === "teleportation" ? 5 : 1);

function* burkeTalents(): Procedure<Found> {
  const count = yield* howMany();
  const found: Talent[] = [];
  const faces: string[] = [];
  let again = "";
  while (found.length < count) {
    const why = `Talent ${found.length + 1} of ${count}${again}`;
    const face = yield { dice: 1, why };
    const talent = TALENTS[face - 1] as Talent;
    again = found.includes(talent) ? `: ${talent} repeats, so roll again` : "";
    faces.push(again ? `(${face})` : `${face}`);
    if (!again) found.push(talent);
  }
  const working = `Rolled ${count} for how many, then ${faces.join(" ")}${faces.length > count ? ", with repeats in brackets" : ""}.`;
  return { found, working };
}

function* book3Talents(order: readonly Book3Talent[]): Procedure<Found> {
  const found: Talent[] = [];
  const throws: string[] = [];
  for (const [earlier, talent] of [...new Set(order)].entries()) {
    const needed = BOOK3_THROWS[talent];
    const modifier = earlier ? ` ${signed(-earlier)}` : "";
    const why = `Learn ${talent} on ${needed}+${modifier && ` at${modifier}`}`;
    const total = yield { dice: 2, why };
    if (total - earlier >= needed) found.push(talent);
    throws.push(`${total}${modifier} for ${talent} (${needed}+)`);
  }
  return { found, working: `Rolled ${listOf(throws)}.` };
}

export function whyUntrainable({ rating }: Psion) {
  if (rating === null) return "Roll or type the rating first.";
  return rating ? undefined : "A rating of 0 cannot be trained.";
}

/** Rolls the talents afresh. Only Book 3 lets the player choose an `order`. */
export function* train(
  psion: Psion,
  order: readonly Book3Talent[] = orderOf(psion),
): Procedure<Report<Psion>> {
  const refusal = whyUntrainable(psion);
  if (refusal) throw new Refusal(refusal);
  const { found, working } = yield* psion.rules === "burke" ? burkeTalents() : book3Talents(order);
  const talents: Psion["talents"] = {};
  for (const talent of found) talents[talent] = Math.min(firstLevel(talent), psion.rating ?? 0);
  const { after, log } = stopUnsupported(psion, { ...psion, talents });
  const learned = talentLevels(after).map((each) => each.join(" "));
  return headed(
    report(after, `Learned ${listOf(learned) || "no talent"}. ${working}`, ...log),
    learned.length ? plural(learned.length, "talent") : "No talent",
    capitalise(learned.join(", ")) || "Every throw failed",
  );
}

/** Rolls the talents on a sheet, and logs any that are lost by it. */
export function* rollTalents(psion: Psion): Procedure<Report<Psion>> {
  const made = yield* train(psion);
  const replaced = formatTalents(psion.talents);
  return replaced ? { ...made, log: [...made.log, `This replaces ${replaced}.`] } : made;
}
