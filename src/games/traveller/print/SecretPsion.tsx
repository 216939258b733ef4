import { merge, type Secret } from "../../../rules/traveller/secret";
import { Print as Psion } from "./Psion";

/** The whole character, with the referee's notes after her own. */
export function Print({ value }: { value: Secret }) {
  const { name, notes, ...psion } = merge(value);
  const both = [notes, value.notes && `Referee’s notes: ${value.notes}`].filter(Boolean).join("\n\n");
  return <Psion value={{ ...psion, name: name || value.name, notes: both }} />;
}
