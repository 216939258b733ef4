import { PHYSICAL } from "../../../rules/traveller/character/condition";
import { formatClock } from "../../../rules/traveller/path/clock";
import { type Secret, withPsionics } from "../../../rules/traveller/secret";
import { characteristicName } from "../../../rules/traveller/upp";
import { field, psionFields, psionicFields } from "../fields";

export const secretFields = ({ name, notes, link, seen, psionics, hours, extraWounds }: Secret) => [
  field("Name", name),
  field("Linked to", link && (seen.name.trim() || "A character")),
  ...psionicFields(withPsionics(seen, psionics)),
  ...PHYSICAL.map((id) => field(`Wounds to enhanced ${characteristicName(id)}`, extraWounds?.[id] ?? 0)),
  field("Psionics’ clock", formatClock(hours)),
  field("Referee’s notes", notes),
  ...psionFields(seen).map(({ label, text }) => ({ label: `Her own sheet · ${label}`, text })),
];
