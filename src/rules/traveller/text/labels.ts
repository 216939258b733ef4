import { CHARACTERISTICS } from "../characteristics";

/** Each fact, and the ways in which people label it. */
const SPELLINGS = {
  name: "(?:character |full |pc |npc )?name|character|npc",
  upp: "(?:final |current )?upp|universal personality profile",
  stats: "stats|characteristics|attributes",
  strength: "strength|str",
  dexterity: "dexterity|dex",
  endurance: "endurance|end",
  intelligence: "intelligence|intellect|int",
  education: "education|edu",
  social: "social(?: standing| status)?|soc",
  age: "age",
  terms: "terms?(?: served| of service)?",
  credits: "credits|cash(?: on hand)?|money|funds|cr",
  rating: "psi(?:onic)? (?:rating|strength)|rating|psi|psr",
  career: "careers?(?: path)?|service|branch|profession|occupation",
  rank: "(?:final )?rank",
  skills: "skills?",
  gear: "gear|equipment|possessions|inventory|items|weapons?|armou?r",
  benefits: "(?:muster(?:ing)?[ -]out )?benefits",
  talents: "(?:psionic )?talents?|psionics",
  rules: "rules",
  notes: "notes?|background|description|bio(?:graphy)?|appearance|personality",
  history: "(?:service |career |prior |character )?(?:history|log)|(?:life )?events",
  institute: "institute",
  "special talent": "special talent",
  "shield belt": "shield belt",
  "artificial shield": "artificial shield",
  device: "device",
};

export type Label = keyof typeof SPELLINGS;

export const spellingsOf = (...labels: Label[]) => labels.map((label) => SPELLINGS[label]).join("|");

const LABELS = Object.keys(SPELLINGS) as Label[];
const SHAPES = LABELS.map((label) => [label, new RegExp(`^(?:${SPELLINGS[label]})$`, "i")] as const);
export const ANY_LABEL = spellingsOf(...LABELS);

export const labelOf = (words: string) =>
  words ? SHAPES.find(([, shape]) => shape.test(words))?.[0] : undefined;

/** The label of a column or a JSON key: "Cash (Cr)", "Skill 2", "social_standing", "termsServed". */
export const labelOfKey = (key: string) =>
  key.length > 40
    ? undefined
    : labelOf(
        key
          .replace(/(?<=[a-z])(?=[A-Z][a-z])|[_\s]+/g, " ")
          .replace(/[*:.]|\(.*\)|(?<=skill|item|weapon) ?\d+$/gi, "")
          .trim(),
      );

export const isCharacteristic = (label?: string) => CHARACTERISTICS.some((id) => id === label);
export const isList = (label?: string) => ["skills", "gear", "talents", "benefits"].includes(label ?? "");
