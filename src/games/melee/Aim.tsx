import { MAX_RANGE, type Situation } from "../../rules/melee/situation";
import { FACINGS } from "../../rules/melee/stats";
import { plural } from "../../rules/text";
import { Choice } from "../../ui/choices";
import { optionsOf } from "./props";

export const FACING_OPTIONS = optionsOf(FACINGS);

const RANGES = {
  throw: { key: "hexes", least: 1, one: "hex", many: "hexes" },
  shot: { key: "megahexes", least: 0, one: "megahex", many: "megahexes" },
} as const;

type Props = { situation: Situation; change: (changed: Partial<Situation>) => void };

/** The modifier that changes most often: the foe's facing for a strike, and otherwise the range. */
export function Aim({ situation, change }: Props) {
  if (situation.kind === "strike")
    return (
      <Choice
        hideLabel
        label="Foe’s facing"
        value={situation.facing}
        options={FACING_OPTIONS}
        onChange={(facing) => change({ facing })}
      />
    );
  const { key, least, one, many } = RANGES[situation.kind];
  const range = situation[key];
  const step = (label: string, sign: string, to: number) => (
    <button
      type="button"
      data-repeats
      aria-label={label}
      disabled={to < least || to > MAX_RANGE}
      onClick={() => change({ [key]: to })}
    >
      {sign}
    </button>
  );
  return (
    <div class="attack-range">
      {step("Nearer", "−", range - 1)}
      <output>{plural(range, one, many)}</output>
      {step("Farther", "+", range + 1)}
    </div>
  );
}
