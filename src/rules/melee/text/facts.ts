import { EDITIONS, type HouseRules, STANDARD_RULES } from "../editions";
import type { PeopleId } from "../peoples";
import { type Item, readGear, withNumbersJoined } from "./gear";
import { type Label, labelled, labelOf } from "./labels";
import { nameIn, phrasesOf, type TextLine, withQuotes } from "./lines";
import { peopleCalled } from "./spellings";
import { namingLine, openingName } from "./split";
import { RULE_WORDS } from "./words";

/** What one figure's lines say, besides his scores. */
export type Facts = {
  name?: string;
  rides?: boolean;
  people?: PeopleId;
  rules: Partial<HouseRules>;
  gear: { text: string; item: Item; spare: boolean }[];
  /** What was listed as a weapon, armour or a shield, and is not known. */
  unknown: string[];
  notes: string[];
};

type Heading = { label?: Label; words?: string; wrapped?: boolean };

const LISTS: (Label | undefined)[] = ["weapons", "armor", "shield", "gear", "rules", "other", "notes"];
const NOTHING = /^(none|no weapons?|unarmed|n\/a)?$/i;

function ruleIn(text: string): Partial<HouseRules> | undefined {
  const words = text.toLowerCase();
  const edition = EDITIONS.find((each) => words === each || words === `${each} edition`);
  if (edition) return { edition };
  if (words === RULE_WORDS.heavyMail) return { heavyMail: !STANDARD_RULES.heavyMail };
  if (words === RULE_WORDS.bronzeBreaksStone) return { bronzeBreaksStone: !STANDARD_RULES.bronzeBreaksStone };
  const cover = new RegExp(`^${RULE_WORDS.kneelingCover} (\\d)$`).exec(words);
  return cover ? { kneelingCover: Number(cover[1]) } : undefined;
}

/** Takes what it can from one phrase, and returns the rest. */
function takePhrase(facts: Facts, text: string, { label, words = "" }: Heading, line: TextLine): string[] {
  if (label === "other" || label === "notes" || label === "number") return [text];
  if ((label === "name" || label === "rider") && facts.name === undefined) {
    Object.assign(facts, { name: nameIn(text, line), rides: label === "rider" });
    return [];
  }
  const people = !facts.people && (label === "people" || !/^custom/i.test(text)) && peopleCalled(text);
  const rule = (label === "edition" || label === "rules" || / edition$/i.test(text)) && ruleIn(text);
  if (people) facts.people = people;
  if (rule) Object.assign(facts.rules, rule);
  if (people || rule) return [];
  if (label === "about") return [text];
  const spare = label === "spare";
  const listed = spare ? (/shield/i.test(words) ? "shield" : "armor") : label;
  return readGear(text, line, listed).flatMap(({ text: part, item }) => {
    if (item) facts.gear.push({ text: withQuotes(part, line), item, spare });
    else if (NOTHING.test(part)) return [];
    else if (
      listed === "weapons" ||
      listed === "armor" ||
      listed === "shield" ||
      /^(sword|axe?|bow|crossbow|pike|shield)$/i.test(part)
    )
      facts.unknown.push(withQuotes(part, line));
    return item && !item.unread ? [] : [part];
  });
}

/** Reads one line under the heading of the lines above, and returns the heading that the next falls under. */
function takeLine(facts: Facts, line: TextLine, above: Heading, name?: string): Heading {
  const bare = labelOf(line.text.replace(/:$/, ""));
  if (bare && !(bare === "shield" && above.label === "other" && !line.text.endsWith(":"))) {
    if (bare === "other") facts.notes.push(line.text);
    return LISTS.includes(bare) ? { label: bare } : {};
  }
  const whole = labelled(line.text);
  if (whole.label === "notes") {
    facts.notes.push(withQuotes(whole.value, line));
    return { label: "notes" };
  }
  const isWholeName =
    (whole.label === "name" || whole.label === "rider") && !line.stated.length && !whole.value.includes(":");
  const phrases = isWholeName
    ? [{ text: line.text, stops: true }]
    : phrasesOf(withNumbersJoined(name ? line.text.replace(name, "").replace(/^ ?:/, "") : line.text));
  const inherited = line.stated.length || name ? {} : above;
  let heading = inherited;
  let shown = inherited;
  let untouched = !line.stated.length && !name;
  const left: string[] = [];
  for (const { text, stops } of phrases) {
    const { words, label, value } = labelled(text);
    // "Spear: 1d+2" is an item, and "Likes: spears" a heading for the notes.
    const isHeading = words !== undefined && (label || !readGear(text, line, heading.label)[0]?.item);
    if (isHeading) heading = { label: label ?? "other", words };
    const phrase = isHeading ? value : text;
    const before = facts.gear.length;
    const rest = phrase ? takePhrase(facts, phrase, heading, line) : [];
    untouched &&= rest[0] === phrase && facts.gear.length === before;
    if (rest.length) {
      left.push((heading !== shown && heading.words ? `${heading.words}: ` : "") + rest.join(", "));
      shown = heading;
    } else if (!phrase && heading.label === "other") left.push(line.stated.length ? (words ?? "") : text);
    if (!LISTS.includes(heading.label) || (stops && heading !== inherited)) heading = {};
  }
  if (left.length)
    facts.notes.push(
      untouched ? line.raw.trim().replace(/:?\s*\n\s*/, ": ") : withQuotes(left.join(", "), line),
    );
  if (line.text.endsWith(",") && !line.stated.length) return { wrapped: heading !== inherited, ...heading };
  return (heading === inherited && !heading.wrapped) || line.text.endsWith(":") ? heading : {};
}

export function readFacts(block: TextLine[]): Facts {
  const facts: Facts = { rules: {}, gear: [], unknown: [], notes: [] };
  const naming = block.some(({ label }) => label === "name" || label === "rider")
    ? undefined
    : namingLine(block);
  let heading: Heading = {};
  for (const line of block) {
    const name = line === naming ? openingName(line) : undefined;
    if (name) facts.name = nameIn(name, line);
    if (line.note !== undefined) facts.notes.push(line.note);
    else heading = line.text ? takeLine(facts, line, heading, name) : {};
  }
  return facts;
}
