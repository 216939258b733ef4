import { capitalise } from "../../rules/text";
import { formatCredits } from "../../rules/traveller/character/possessions";
import { currentOf, PHYSICAL, woundState } from "../../rules/traveller/character/wounds";
import type { Psion } from "../../rules/traveller/schema";
import { talentLevels } from "../../rules/traveller/talents";
import { formatUpp } from "../../rules/traveller/upp";
import { pointsInAll, pointsOf } from "../../rules/traveller/uses/points";
import { fact, KEY, OPEN } from "../../sheet/facts";

function psionicFacts(psion: Psion) {
  const talents = talentLevels(psion).map(([talent, level]) => `${capitalise(talent)}-${level}`);
  return [
    fact("rating", "Psionic rating", String(psion.rating), KEY),
    fact("points", "Psionic points", `${Math.max(0, pointsOf(psion).value)} of ${pointsInAll(psion)}`, KEY),
    fact("talents", "Talents", talents.join(", ")),
  ];
}

export const psionFacts = (psion: Psion) =>
  [
    fact("name", "Name", psion.name, OPEN),
    fact("gear", "Gear", psion.gear.map(({ name }) => name).join(", "), OPEN),
    fact("condition", "Condition", capitalise(woundState(psion)), { ...OPEN, ...KEY }),
    fact("age", "Age", String(psion.age)),
    fact("career", "Career", [psion.career, psion.rank].filter(Boolean).join(", ")),
    fact("upp", "UPP", formatUpp(psion.characteristics), KEY),
    fact("physical", "Str, Dex, End", PHYSICAL.map((id) => currentOf(psion, id).value).join(", "), KEY),
    fact("skills", "Skills", psion.skills.map(({ name, level }) => `${name}-${level}`).join(", ")),
    fact("credits", "Credits", formatCredits(psion.credits)),
    ...(psion.rating === null ? [] : psionicFacts(psion)),
    fact("notes", "Notes", psion.notes),
  ].flat();
