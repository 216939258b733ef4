import { capitalise, plural } from "../../rules/text";
import type { Prior } from "../../rules/traveller/career/schema";
import { PHYSICAL } from "../../rules/traveller/character/condition";
import { formatKg } from "../../rules/traveller/character/load";
import { formatCredits } from "../../rules/traveller/character/possessions";
import type { Item } from "../../rules/traveller/character/schema";
import { formatClock } from "../../rules/traveller/path/clock";
import { powerFor } from "../../rules/traveller/powers";
import { RANGES, rangeLimit } from "../../rules/traveller/ranges";
import type { Service } from "../../rules/traveller/rebels/schema";
import { dateOf } from "../../rules/traveller/rebels/tables";
import type { Psion } from "../../rules/traveller/schema";
import { LOST_LIFTS, liftKey, NUMBERS, RANGE_COSTS, rangeKey } from "../../rules/traveller/tables";
import { CHARACTERISTICS, characteristicName } from "../../rules/traveller/upp";
import { DEVICE_KINDS, STEP_TITLES } from "./words";

type Part = string | number | false | null | undefined;

/** A field whose text is the parts that apply. */
export const field = (label: string, ...parts: Part[]) => ({
  label,
  text: parts.filter((part) => part || part === 0).join(", "),
});

const yesNo = (on?: boolean) => (on ? "Yes" : "No");

const CHOICES = {
  branch: "a first branch",
  transfer: "a new branch",
  any: "any skill",
  own: "a skill of the branch",
  other: "a skill of another branch",
  join: "whether to join the branch that taught",
};

const serviceFields = ({ death, ...service }: Service) => [
  field("Rebel branch", service.branch),
  field("Rebel rank", service.rank),
  field("Months since joining", service.months),
  field("Strike forces survived", service.strikes),
  field("First quarter served", yesNo(service.trained)),
  field("Compromised", yesNo(service.compromised)),
  field("Forced out of", service.forcedOutOf),
  field("Underground", yesNo(service.underground)),
  field(
    "Killed in service",
    death?.on,
    death && `earlier wounds ${PHYSICAL.map((id) => death.wounds[id]).join("/")}`,
  ),
  field(
    "Still to choose",
    ...service.pending.map(({ ask, skill = "" }) => `${CHOICES[ask]} ${skill}`.trim()),
  ),
  ...service.history.map(([month, text]) => field("Service history", `${dateOf(month)}: ${text}`)),
];

const priorFields = (prior: Prior) => [
  field("Career’s step", prior.step, prior.pick && `a ${prior.pick} to choose`, prior.dead && "dead"),
  field("Service joined", prior.service, prior.drafted && "drafted", `rank ${prior.rank}`),
  field("Career rolls", `${prior.rolls} left`, `${prior.cashRolls} taken in cash`),
  field("Benefits", ...prior.benefits),
  ...prior.history.map(([, words]) => field("Career history", words)),
];

/** A stored key in words. The full labels would bring the tables of combat into every sheet's script. */
const inWords = (key: string) =>
  key
    .replace(/[.-]|(?=[A-Z])/g, " ")
    .toLowerCase()
    .replace(/\bdm\b/, "DM");

const armsParts = ({ weapon, armor, fired, ablatHits }: Partial<Item>) => [
  weapon === null ? "no weapon" : weapon && `counts as ${inWords(weapon.id)}`,
  weapon?.alloy && "alloy",
  weapon?.skill && `used with ${weapon.skill}`,
  ...Object.entries(weapon?.changes ?? {}).map(([key, number]) => `${inWords(key)} ${number}`),
  armor === null ? "no armour" : armor && `worn as ${inWords(armor.id)}`,
  armor?.dm !== undefined && `DM ${armor.dm}`,
  fired !== undefined && `${plural(fired, "shot")} spent`,
  ablatHits !== undefined && plural(ablatHits, "laser hit"),
];

/** What is stored of a character, apart from her psionics. */
const characterFields = ({ belt, service, prior, ...psion }: Psion) => [
  field("Name", psion.name),
  field("Age", psion.age),
  field("Career", psion.career),
  field("Rank", psion.rank),
  field("Terms", psion.terms),
  ...CHARACTERISTICS.map((id) => field(characteristicName(id), psion.characteristics[id])),
  ...PHYSICAL.map((id) => field(`Wounds to ${characteristicName(id)}`, psion.wounds[id])),
  field("Wounds to place", ...psion.unplaced),
  field("First wound of a fight", psion.bloodied ? "Taken" : "Yet to come"),
  field(
    "Recovery",
    psion.recovery && `${plural(psion.recovery.hours, "hour")} of rest`,
    psion.recovery?.serious && "serious",
    psion.recovery?.due && `healed at ${psion.recovery.due}`,
  ),
  field("Firefights handed back", psion.receipts?.length),
  ...psion.skills.map(({ name, level }) => field(`Skill: ${name}`, `Level ${level}`)),
  field("Credits", formatCredits(psion.credits)),
  ...psion.gear.map(({ name, kg, count, price, ...arms }) =>
    field(
      `Gear: ${name}`,
      count !== undefined && `×${count}`,
      formatKg(kg),
      price !== undefined && formatCredits(price),
      ...armsParts(arms),
    ),
  ),
  field("In hand", psion.inHand === "" ? "Nothing" : psion.inHand),
  field("Wearing", psion.wearing === "" ? "No armour" : psion.wearing),
  ...Object.entries(psion.combatHouse ?? {}).map(([key, number]) =>
    field(`House rule: ${inWords(key)}`, number),
  ),
  field("Azhanti High Lightning", yesNo(psion.azhanti)),
  field("Belt’s penetration factors", belt?.factors),
  field("Shield belt", belt && capitalise(belt.mode)),
  field("Belt’s charge", belt?.charge, belt?.quiet && "after one quiet round"),
  field("Clock", formatClock(psion.hours)),
  ...(service ? serviceFields(service) : []),
  ...(prior ? priorFields(prior) : []),
  field("Notes", psion.notes),
];

const houseRuleNames = () =>
  new Map([
    ...Object.entries(NUMBERS).map(([key, [name]]): [string, string] => [key, name]),
    ...LOST_LIFTS.map((level): [string, string] => [liftKey(level), `Lift at level ${level}, in kg`]),
    ...Object.keys(RANGE_COSTS).flatMap((talent) =>
      RANGES.map((range, at): [string, string] => [
        rangeKey(talent, at),
        `${capitalise(talent)} at ${rangeLimit(range)}`,
      ]),
    ),
  ]);

export function psionicFields(psion: Psion) {
  const { step, standing, trainingBegan, drug, regenerated, wakesAt, special, devices } = psion;
  const houseRules = houseRuleNames();
  return [
    field("Plain Book 3", yesNo(psion.rules === "book3")),
    field("Psionic rating", psion.rating ?? "Not examined"),
    ...Object.entries(psion.talents).map(([talent, level]) =>
      field(`Talent: ${capitalise(talent)}`, `Level ${level}`),
    ),
    field("Becoming a psion", step && STEP_TITLES[step]),
    field("World profile", psion.world),
    field("Free examination refused", yesNo(psion.charityRefused)),
    field("Examination settled", yesNo(psion.examinationSettled)),
    field("Student or ward", standing && capitalise(standing)),
    field("Training began", trainingBegan !== null && formatClock(trainingBegan)),
    field("Tenth year’s offer answered", yesNo(psion.primeAnswered)),
    field("Order of the throws", ...psion.talentOrder.map(capitalise)),
    ...psion.running.map(({ name, holds, device, devicePays, boost, until }) =>
      field(
        `Running: ${name}`,
        `${devicePays ? "Device holds" : "Holds"} ${holds}`,
        device !== undefined && `through ${devices.find(({ id }) => id === device)?.name || "a device"}`,
        boost !== undefined && `adds ${boost}`,
        until !== undefined && `until ${formatClock(until)}`,
      ),
    ),
    field("Points spent", psion.spent),
    field("Points return from", formatClock(psion.restFrom)),
    field(
      "Drug",
      drug &&
        `${capitalise(drug.kind)} +${drug.points}, ${drug.used} spent, until ${formatClock(drug.until)}`,
    ),
    field("Regenerated", `${plural(regenerated.points, "point")} on day ${regenerated.day + 1}`),
    field("Unconscious until", wakesAt !== null && formatClock(wakesAt)),
    field("Wears an artificial shield", yesNo(psion.artificialShield)),
    field("Special talent’s name", special.name),
    field("Special talent’s level", special.level),
    field("Special talent’s cost", special.cost),
    ...devices.map(({ name, kind, power, level, points, spent, worn }) =>
      field(
        `Device: ${name}`,
        DEVICE_KINDS[kind],
        powerFor(psion, power).name,
        `level ${level}`,
        plural(points, "point"),
        `${spent} spent`,
        worn ? "worn" : "not worn",
      ),
    ),
    ...Object.entries(psion.house).map(([key, number]) =>
      field(`House rule: ${houseRules.get(key) ?? "unknown"}`, number),
    ),
  ];
}

export const psionFields = (psion: Psion) => [...characterFields(psion), ...psionicFields(psion)];
