import { accept, type Parsed, reject, tidy } from "../../text";
import { WORN, type Worn } from "../combat/schema";
import { suitsAlloy, weaponName } from "../combat/weapons";
import { WEAPON_IDS, type WeaponId } from "../combat/weaponTable";
import { MAX_FIGHTERS } from "../firefight/schema";
import { BRANCH_NAMES } from "../rebels/tables";
import type { Squad } from "./troops";

export const MAX_SQUAD_TEXT = 200;

/** A phrase's meaning. One that could be several things `asks` which. */
type Sense = Partial<Omit<Squad, "weapons">> & { weapon?: WeaponId; alloy?: boolean; asks?: string };
type Phrase = Sense & { text: string };

const NUMBERS =
  "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty";

const named = <Value extends string>(key: keyof Sense, names: Partial<Record<Value, string>>) =>
  Object.entries(names).map(([value, words]): [string, Sense] => [`${words}`, { [key]: value }]);

/** "Cutlasses" and "cutlass" come out alike. */
const singular = (word: string) => word.replace(/(?<=ss)es$|(?<=..[^s])s$/, "").replace("armour", "armor");
const keyOf = (words: string[]) => words.map(singular).join("");

const MEANINGS: [phrases: string, sense: Sense][] = [
  ["a,an,the,of,in,with,w/,armed,wearing,carrying,each,all,imperial,armor,man,men,troop,trooper", {}],
  ...NUMBERS.split(" ").map((word, at): [string, Sense] => [word, { count: at + 1 }]),
  ["dozen", { count: 12 }],
  ["thirty", { count: 30 }],
  ["forty", { count: 40 }],
  ...named<Squad["troop"]>("troop", {
    rebel: "rebel,insurgent,partisan,guerrilla",
    marines: "marine",
    army: "army,soldier,army soldier,infantry",
    navy: "navy,sailor,navy sailor",
    scouts: "scout",
    merchants: "merchant,trader",
    other: "thug,other",
    pirate: "pirate",
    zentag: "zentag,zentag pirate",
  }),
  ...named("experience", {
    green: "green,recruit,raw",
    regular: "regular",
    veteran: "veteran,vet",
    elite: "elite",
  }),
  ...BRANCH_NAMES.map((branch): [string, Sense] => [branch, { branch }]),
  ...WEAPON_IDS.map((weapon): [string, Sense] => [weaponName(weapon), { weapon }]),
  ...named<WeaponId>("weapon", {
    hands: "unarmed,no weapon,bare hands",
    smg: "sub machine gun",
    "auto-rifle": "automatic rifle",
    "auto-pistol": "automatic pistol",
    dagger: "knife,knives",
  }),
  ...WORN.slice(1).map((armor): [string, Sense] => [armor.replace("-", " "), { armor }]),
  ...named<Worn["id"]>("armor", { none: "unarmored,no armor" }),
  ["belt,shield belt,shielding belt", { belt: true }],
  ["alloy", { alloy: true }],
  ["pistol", { asks: "body pistol, auto pistol or revolver" }],
  ["laser", { asks: "laser carbine, laser rifle or laser pike" }],
  ["gun", { asks: "carbine, rifle, shotgun, SMG or another by name" }],
  ["combat", { asks: "combat armour, or an experience such as veteran" }],
  ["combat armor", { armor: "combat" }],
];
const SENSES = new Map(
  MEANINGS.flatMap(([phrases, sense]) =>
    phrases.split(",").map((phrase) => [keyOf(phrase.toLowerCase().split(" ")), sense] as const),
  ),
);

class Unread extends Error {}

/** Each longest phrase in turn. Nothing but spaces, hyphens within words, brackets and full stops is passed over. */
function phrasesOf(clause: string): Phrase[] {
  const words =
    clause
      .replace(/(?<=\p{L})-(?=\p{L})|[():]|\.(?!\d)/gu, " ")
      .match(/w\/|[x×] ?\d+\b|\d+ ?(?:x\b|×)|\S+/giu) ?? [];
  const phrases: Phrase[] = [];
  for (let at = 0; at < words.length; ) {
    const senseOf = (length: number) =>
      SENSES.get(keyOf(words.slice(at, at + length).map((word) => word.toLowerCase())));
    const length = [3, 2].find(senseOf) ?? 1;
    const text = words.slice(at, at + length).join(" ");
    const digits = /^[x×]? ?(\d+) ?[x×]?$/i.exec(text)?.[1];
    const sense = digits ? { count: Number(digits) } : senseOf(length);
    if (!sense)
      throw new Unread(
        /\d/.test(text)
          ? `“${text}” is not a whole number from 1 to ${MAX_FIGHTERS}.`
          : `“${text}” is not a kind of fighter, an experience, a weapon or armour that Muster knows.`,
      );
    if (sense.asks) throw new Unread(`By “${text}”, which do you mean: ${sense.asks}?`);
    phrases.push({ ...sense, text });
    at += length;
  }
  return phrases;
}

const isCount = ({ count }: Phrase) => count !== undefined;

function squadOf(phrases: Phrase[]): Squad {
  const said = `“${phrases.map(({ text }) => text).join(" ")}”`;
  function only<Key extends keyof Sense>(key: Key) {
    const [first, second] = phrases.filter((each) => each[key] !== undefined);
    if (first && second) throw new Unread(`${said} has both “${first.text}” and “${second.text}”. Keep one.`);
    return first?.[key];
  }
  const [troop, experience, branch, armor] = [
    only("troop"),
    only("experience"),
    only("branch"),
    only("armor"),
  ];
  if (!troop)
    throw new Unread(
      `${said} does not say who: rebels, marines, army, navy, scouts, merchants, thugs, pirates or Zentags.`,
    );
  const who = phrases.findIndex((each) => each.troop);
  if (phrases.some((each, at) => isCount(each) && at > who && !(at === who + 1 && /^[x×]/i.test(each.text))))
    throw new Unread(`In ${said}, put the number first. It counts fighters, not their gear.`);
  const several = phrases
    .slice(0, who + 2)
    .some((each) => !each.weapon && /(?<!s)s$|men$/i.test(each.text) && !each.branch);
  const count = only("count") ?? (several ? 0 : 1);
  if (count < 1 || count > MAX_FIGHTERS)
    throw new Unread(`${said} needs a number from 1 to ${MAX_FIGHTERS}.`);
  if (branch && troop !== "rebel") throw new Unread(`Only rebels serve in ${branch}.`);
  const weapons = phrases.flatMap(({ weapon: id, alloy }, at) => {
    const next = phrases[at + 1]?.weapon;
    if (alloy && !(next && suitsAlloy(next)))
      throw new Unread("“Alloy” goes before a blade, as in “alloy cutlass”.");
    return id ? { id, ...(phrases[at - 1]?.alloy && { alloy: true }) } : [];
  });
  if (new Set(weapons.map(({ id }) => id)).size < weapons.length)
    throw new Unread(`${said} names a weapon twice.`);
  if (weapons[1] && weapons.some(({ id }) => id === "hands"))
    throw new Unread(`${said} is both unarmed and armed.`);
  return {
    count,
    troop,
    ...(experience && { experience }),
    ...(branch && { branch }),
    ...(weapons[0] && { weapons }),
    ...(armor && { armor }),
    ...(only("belt") && { belt: true }),
  };
}

/** Reads "6 rebels with carbines and mesh, two army veterans". Gear goes to the squad named last. */
export function parseSquads(text: string): Parsed<Squad[]> {
  if (text.length > MAX_SQUAD_TEXT) return reject(`Type at most ${MAX_SQUAD_TEXT} characters.`);
  try {
    const groups: Phrase[][] = [];
    for (const clause of tidy(text.replace(/[\r\n]/g, ";")).split(
      /(?<!\d),|,(?!\d)|[;+&]|\b(?:and|plus)\b/i,
    )) {
      const phrases = phrasesOf(clause);
      const last = groups.at(-1);
      // "4 marines and a veteran" is somebody else, where "4 marines, veteran" describes them.
      const starts =
        phrases.some((each) => each.troop || isCount(each)) ||
        phrases.some(
          (each, at) =>
            each.experience && (/s$/i.test(each.text) || /^an?$/i.test(phrases[at - 1]?.text ?? "")),
        ) ||
        phrases.some((each) => /^(m[ae]n|troop)/i.test(each.text));
      if (last && !starts) last.push(...phrases);
      else if (phrases[0]) groups.push(phrases);
    }
    return groups[0]
      ? accept(groups.map(squadOf))
      : reject("Type who joins, like “6 rebels with carbines and mesh”.");
  } catch (error) {
    if (error instanceof Unread) return reject(error.message);
    throw error;
  }
}
