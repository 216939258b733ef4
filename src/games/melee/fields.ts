import { armorOf, shieldOf } from "../../rules/melee/armor";
import { itemName } from "../../rules/melee/carried";
import { type HouseRules, STANDARD_RULES } from "../../rules/melee/editions";
import { peopleOf } from "../../rules/melee/peoples";
import type { Carried, CustomWeapon, Figure, Receipt } from "../../rules/melee/schema";
import { STANCE_NAMES } from "../../rules/melee/turn";
import type { WarriorView } from "../../rules/melee/view";
import { capitalise, listOf, plural, unsigned } from "../../rules/text";
import { dotted, protectionLine, weaponLine } from "./setup/gear";

export type Field = { label: string; text: string };

type Stored = string | number | boolean | undefined;

function wordFor(value: Stored = "") {
  if (typeof value === "boolean") return value ? "yes" : "no";
  return typeof value === "number" ? unsigned(value) : value;
}

export const fieldsFrom = (values: Record<string, Stored>): Field[] =>
  Object.entries(values).map(([label, value]) => ({ label, text: wordFor(value) }));

/** The fields of one figure among several. Those that say nothing are left out, so a newcomer fills few rows. */
export const fieldsUnder = (name: string, fields: Field[]): Field[] =>
  fields
    .filter(({ text }) => !["no", "none", "0"].includes(text))
    .map(({ label, text }) => ({ label: `${name}: ${label}`, text }));

const customLine = (weapon: CustomWeapon) =>
  dotted(
    weaponLine(weapon),
    weapon.pike && "pike",
    weapon.dagger && "dagger",
    weapon.crossbow && "crossbow",
    weapon.turnsPerShot && `${plural(weapon.turnsPerShot, "turn")} a shot`,
    weapon.fasterAt && `faster at adjDX ${weapon.fasterAt}`,
  );

export const hexText = (hex: readonly number[]) => `hex ${hex.join(" ")}`;

const weaponField = (item: Carried): Field => ({
  label: capitalise(itemName(item)),
  text: dotted(
    item.ready ? "ready" : !item.lost && "carried",
    item.lost,
    item.lies && `in ${hexText(item.lies)}`,
    item.owner && "picked up",
    item.broken && "broken",
    item.reload && `loaded in ${plural(item.reload, "turn")}`,
    item.id === "custom" && customLine(item.custom),
  ),
});

function armorText(armor: Figure["armor"]) {
  const { name, metal } = armorOf(armor, STANDARD_RULES);
  return typeof armor === "string"
    ? name
    : dotted(name, protectionLine(armor), metal && `counts as ${metal}`);
}

const shieldText = (shield: Figure["shield"]) =>
  dotted(shieldOf(shield).name, typeof shield !== "string" && protectionLine(shield));

const MOUNTS = { none: "no", riding: "yes", falling: "falling" };

export const figureFields = ({ turn, ...figure }: Figure): Field[] => [
  ...fieldsFrom({
    People: peopleOf(figure.people).name,
    ST: figure.st,
    DX: figure.dx,
    "Hits taken": figure.hits,
    Experience: figure.experience,
    "Points bought": figure.bought,
    Armour: armorText(figure.armor),
    Shield: shieldText(figure.shield),
    "Shield is": figure.shieldState,
    "Spare armour": figure.spareArmor && armorText(figure.spareArmor),
    "Spare shield": figure.spareShield && shieldText(figure.spareShield),
  }),
  ...figure.weapons.map(weaponField),
  ...fieldsFrom({
    Posture: figure.posture,
    "Guard this turn": figure.guard,
    [STANCE_NAMES.reeling]: figure.reeling,
    [STANCE_NAMES.grappling]: figure.grappling,
    [STANCE_NAMES.onBody]: figure.onBody,
    [STANCE_NAMES.behindBody]: figure.behindBody,
    "On an elephant": MOUNTS[figure.mount],
    "In phalanx": figure.phalanx,
    "His rank": figure.rank,
    "Ranks behind": figure.ranksBehind,
    "Pike-and-bow pair": figure.pair,
    "Extra hexes held out": figure.extension,
    "DX lost to a choke-up": figure.chokeUp,
    "Hits this turn": turn.hits,
    "Wounded by a strike this turn": turn.struck,
    "Acted this turn": turn.acted,
    "Shot this turn": turn.shotOnce,
    "Wounded a foe this turn": turn.dealt,
    "Before his guard": dotted(
      turn.beforeGuard?.reeling && "reeling",
      turn.beforeGuard?.acted && "had acted",
    ),
  }),
  ...(figure.crew ?? []).flatMap((rider) => fieldsUnder(rider.name.trim() || "A rider", figureFields(rider))),
];

export const houseRuleFields = (rules: HouseRules) =>
  fieldsFrom({
    Edition: rules.edition,
    "Chainmail costs 4 DX": rules.heavyMail,
    "Bronze breaks stone tips": rules.bronzeBreaksStone,
    "DX lost shooting at a foe kneeling behind a body": rules.kneelingCover,
  });

/** "50 experience, 2 hits and a broken club" */
export const resultsText = ({ experience, hits, broken, dead }: Receipt) =>
  listOf([
    `${unsigned(experience)} experience`,
    ...(hits ? [plural(hits, "hit")] : []),
    ...broken.map((name) => `a broken ${name}`),
    ...(dead ? ["death"] : []),
  ]);

export const warriorFields = ({ record }: WarriorView): Field[] =>
  record
    ? [
        ...fieldsFrom({ Name: record.name }),
        ...figureFields(record),
        ...houseRuleFields(record.rules),
        ...fieldsFrom({
          Notes: record.notes,
          "Results handed back": record.receipts?.map(resultsText).reverse().join("; "),
        }),
      ]
    : [];
