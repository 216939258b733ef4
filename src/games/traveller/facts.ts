import { capitalise } from "../../rules/text";
import { formatCredits } from "../../rules/traveller/character/possessions";
import { formatSkill } from "../../rules/traveller/character/skills";
import type { PsionView } from "../../rules/traveller/view";
import { fact, OPEN } from "../../sheet/facts";

type SheetView = NonNullable<PsionView["sheet"]>;

const psionicFacts = ({ rating, pointsFree, pointsInAll, talents }: NonNullable<SheetView["psionics"]>) => [
  fact("rating", "Psionic rating", String(rating)),
  fact("points", "Psionic points", `${pointsFree} of ${pointsInAll}`),
  fact("talents", "Talents", talents.map(({ talent, level }) => `${capitalise(talent)}-${level}`).join(", ")),
];

const sheetFacts = (sheet: SheetView) => [
  fact("age", "Age", String(sheet.age)),
  fact("career", "Career", [sheet.career, sheet.rank].filter(Boolean).join(", ")),
  fact("upp", "UPP", sheet.upp),
  fact("physical", "Str, Dex, End", sheet.physical.join(", ")),
  fact("skills", "Skills", sheet.skills.map(formatSkill).join(", ")),
  fact("credits", "Credits", formatCredits(sheet.credits)),
  ...(sheet.psionics ? psionicFacts(sheet.psionics) : []),
  fact("notes", "Notes", sheet.notes),
];

export const psionFacts = ({ name, gear, condition, sheet }: PsionView<unknown>) =>
  [
    fact("name", "Name", name, OPEN),
    fact("gear", "Gear", gear.join(", "), OPEN),
    fact("condition", "Condition", capitalise(condition), OPEN),
    ...(sheet ? sheetFacts(sheet) : []),
  ].flat();
