// The words by which a name is told from a career, a possession, a heading or a sentence.
const anyOf = (words: string) => `(?:${words.trim().split(/\s+/).join("|")})`;

const SERVICE =
  anyOf(`navy naval marines? army scouts? merchants? others? agent barbarian belter bureaucrat citizen
  colonist diplomat doctor drifter entertainer flyer hunter mercenary noble physician pirate rogue sailor scholar
  scientist soldier technician trader`);
const POST =
  anyOf(`ex retired former imperial free interstellar service corps senior chief lt\\.? \\d(?:st|nd|rd|th) first second
  third fourth officer captain commander lieutenant ensign admiral major colonel general brigadier sergeant corporal
  private trooper force pilot engineer navigator medic gunner steward veteran male female human bounty cmdr capt sgt`);
const CAREER = new RegExp(
  `^(?:(?:${SERVICE}|${POST})(?:[ ,/-]{1,3}|$)){1,6}$|^(?:ex-|retired |former )\\S+$`,
  "i",
);
const HAS_SERVICE = new RegExp(`\\b(?:${SERVICE}|ex|retired|former)\\b`, "i");

/** Words that say what someone is, and not who: "Ex-merchant", "Army Major". */
export const isCalling = (text: string) => CAREER.test(text);
export const isCareer = (text: string) => isCalling(text) && HAS_SERVICE.test(text);

/** Parts "Jo Marsh, Merchant" or "Jo Marsh (Navy)". With no career at its end, the text is all name. */
export function nameAndCareer(text: string) {
  const [, name = "", career = ""] = /^(.{1,120}?)(?:, | - | \()([^,()]{1,60})\)?$/.exec(text) ?? [];
  return isCareer(career) ? { name, career } : { name: text, career: "" };
}

const PROSE = new RegExp(
  `(?:^| )${anyOf("is was are were has had have her his their my she he they who with to at on in from by for owes met")} `,
);
export const isSentence = (text: string) => PROSE.test(text) || /^(?:She|He|They|Her|His|We|It) /.test(text);

const SECTION = new RegExp(
  `\\b${anyOf(`personal details data info information profile summary overview basics stats statistics sheet record
    characters? npcs? pcs? crew roster party generator finances contacts allies enemies ship starship traveller
    skills talents psionics? training combat abilities languages`)}\\b`,
  "i",
);
const MAX_NAME_WORDS = 8;

/** Whether a line by itself could be someone's name. */
export const isName = (text: string) =>
  /^(?:\d(?:st|nd|rd|th) )?["“'\p{L}\p{Co}][^\d:;!?=|]{0,119}$/u.test(text) &&
  text.split(" ").length <= MAX_NAME_WORDS &&
  !/\p{Ll}{4}\.$/u.test(text) &&
  !isSentence(text) &&
  !isCalling(text) &&
  !SECTION.test(text);

const POSSESSION = new RegExp(
  `\\b${anyOf(`dagger blade foil sword cutlass broadsword bayonet spear halberd pike cudgel club knife pistol autopistol
    revolver carbine rifle shotgun smg armou?r mesh cloth reflec ablat communicator binoculars kit medkit tools toolkit
    passage`)}s?(?: \\(.{1,30}\\)| ?x\\d+)?\\.?$|\\d ?(?:kg|lb)\\b`,
  "i",
);
export const isPossession = (item: string) =>
  !/[:=]/.test(item) && !isSentence(item) && POSSESSION.test(item);

export const isFullName = (text: string) =>
  /^(?:\p{Lu}\S{1,30} ){1,4}\p{Lu}\S{1,30}$/u.test(text.trim()) && !isPossession(text);

/** How a generator's log words its lines. */
export const LOG = new RegExp(
  `^(?:${anyOf(`rolled:? rolls?: gained gains learned learnt raised increased decreased improved received promoted
    commissioned enlisted re-?enlisted drafted joined attempted survived failed mustered aging ageing`)}(?: |$)|${anyOf(
    "first initial starting original base old",
  )} ${anyOf("upp throws? rolls? stats attributes characteristics")}\\b)`,
  "i",
);
export const TERM = /^(?:term #?\d\d?\b|(?:\d\d?(?:st|nd|rd|th)|first|second|third) term\b)/i;

/** Labels under which a line tells of some other thing or person. */
export const OTHER_THING =
  /^(?:(?:star)?ship|vessel|vehicle|(?:home|birth)? ?world|player)(?:'?s? name)? ?:/i;
export const SHIP = /^(?:(?:star)?ship|vessel|vehicle)s? ?(?::|$)/i;
export const OTHER_PERSON =
  /^(?:patron|contact|ally|enemy|rival|friend|spouse|wife|husband|father|mother|brother|sister)s? ?:/i;
