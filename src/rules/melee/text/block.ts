import { formatRoll } from "../../dice";
import { tidy } from "../../text";
import { type Armor, armorOf, type Shield, shieldOf } from "../armor";
import { heldBy } from "../carried";
import { type HouseRules, STANDARD_RULES } from "../editions";
import { newFigure } from "../kit";
import { peopleOf } from "../peoples";
import type { Carried, CustomWeapon, Figure, Warrior } from "../schema";
import { adjDX, movement } from "../stats";
import { COUNT_WORDS, RULE_WORDS, TRAIT_WORDS } from "./words";

type Maybe = string | false | 0 | undefined;

const joined = (parts: Maybe[], between: string) => parts.filter(Boolean).join(between);
const detailed = (name: string, details: Maybe[]) =>
  details.some(Boolean) ? `${name} (${joined(details, ", ")})` : name;

/** Quotation marks keep an odd name from being read as something else. */
const quoted = (name: string) =>
  JSON.stringify(name).replace(
    /[|\u2028\u2029]/g,
    (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
const nameText = (name: string) =>
  /^\p{L}[\p{L} '’-]*$/u.test(name) && tidy(name) === name && !/\b(ST|DX)\b/i.test(name)
    ? name
    : quoted(name);

const customDetails = (custom: CustomWeapon): Maybe[] => [
  custom.st && `ST ${custom.st}`,
  ...Object.entries(TRAIT_WORDS).map(([key, word]) => custom[key as keyof typeof TRAIT_WORDS] && word),
  ...Object.entries(COUNT_WORDS).map(([key, words]) => {
    const count = custom[key as keyof typeof COUNT_WORDS];
    return count !== undefined && `${words} ${count}`;
  }),
];

export function weaponText(figure: Figure, item: Carried, rules: HouseRules) {
  const { name, damage } = heldBy(figure, item, rules);
  return detailed(item.id === "custom" ? quoted(item.custom.name) : name, [
    formatRoll(damage),
    ...(item.id === "custom" ? customDetails(item.custom) : []),
    item.ready ? "ready" : !figure.weapons.some(({ ready }) => ready) && "stowed",
    item.broken && "broken",
    item.lost && (item.lost === "thrown" ? "thrown away" : "dropped"),
  ]);
}

const customText = (gear: Shield & Partial<Armor>, state?: Maybe) =>
  detailed(quoted(gear.name), [
    `stops ${gear.stops}`,
    gear.dx && `DX ${gear.dx > 0 ? "+" : ""}${gear.dx}`,
    gear.ma !== undefined && `MA ${gear.ma}`,
    gear.metal && `as ${gear.metal}`,
    state,
  ]);

export const armorText = ({ armor }: Figure, rules: HouseRules) =>
  typeof armor === "string" ? armorOf(armor, rules).name : customText(armor);

export function shieldText({ shield, shieldState }: Figure) {
  const state = shieldState !== "ready" && shieldState;
  return typeof shield === "string" ? detailed(shieldOf(shield).name, [state]) : customText(shield, state);
}

function figureLines(figure: Figure, rules: HouseRules): Maybe[] {
  const {
    people,
    st,
    dx,
    hits,
    experience,
    bought,
    armor,
    shield,
    shieldState,
    weapons,
    spareArmor,
    spareShield,
  } = figure;
  // The text leaves out his stance and formation, so its adjDX does too.
  const standing = {
    ...newFigure("custom", rules),
    people,
    st,
    dx,
    hits,
    armor,
    shield,
    shieldState,
    weapons,
  };
  return [
    `People: ${peopleOf(people).name}`,
    `ST ${st}, DX ${dx}, adjDX ${adjDX(standing, rules).value}, MA ${movement(figure, rules).value}`,
    hits && `Wounds: ${hits}`,
    `Armour: ${armorText(figure, rules)}`,
    `Shield: ${shieldText(figure)}`,
    ...weapons.map((item) => `Weapon: ${weaponText(figure, item, rules)}`),
    spareArmor && `Spare armour: ${customText(spareArmor)}`,
    spareShield && `Spare shield: ${customText(spareShield)}`,
    experience && `Experience: ${experience}`,
    bought && `Points bought: ${bought}`,
  ];
}

export const houseRulesText = ({ heavyMail, bronzeBreaksStone, kneelingCover }: HouseRules) =>
  joined(
    [
      heavyMail && RULE_WORDS.heavyMail,
      !bronzeBreaksStone && RULE_WORDS.bronzeBreaksStone,
      kneelingCover !== STANDARD_RULES.kneelingCover && `${RULE_WORDS.kneelingCover} ${kneelingCover}`,
    ],
    ", ",
  );

/** A warrior as text that pastes back the same, but for his stance, formation, this turn's events and his receipts. */
export function warriorBlock(warrior: Warrior) {
  const { name, rules, notes, crew = [] } = warrior;
  const house = houseRulesText(rules);
  const own = [
    `Name: ${nameText(name)}`,
    ...figureLines(warrior, rules),
    `Edition: ${rules.edition}`,
    house && `House rules: ${house}`,
    notes &&
      `Notes:\n${notes
        .split(/\r\n?|\n/)
        .map((line) => `> ${line}`)
        .join("\n")}`,
  ];
  const riders = crew.map((rider) => [`Rider: ${nameText(rider.name)}`, ...figureLines(rider, rules)]);
  return [own, ...riders].map((lines) => joined(lines, "\n")).join("\n\n");
}
