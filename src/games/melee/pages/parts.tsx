import { EDITIONS, type HouseRules, STANDARD_RULES } from "../../../rules/melee/editions";
import { capitalise } from "../../../rules/text";
import { Choice } from "../../../ui/choices";

export function EditionChoice({
  rules,
  onChange,
}: {
  rules: HouseRules;
  onChange: (rules: HouseRules) => void;
}) {
  return (
    <Choice
      label="Edition"
      value={rules.edition}
      options={EDITIONS.map((value) => ({ value, label: capitalise(value) }))}
      onChange={(edition) => onChange({ ...STANDARD_RULES, edition })}
    />
  );
}

export const Points = ({ points }: { points: readonly string[] }) => (
  <ul class="list">
    {points.map((point) => (
      <li key={point}>{point}</li>
    ))}
  </ul>
);
