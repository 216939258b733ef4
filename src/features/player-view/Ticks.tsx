import "./show.css";
import type { Fact } from "../../sheet/facts";

type Props = { facts: readonly Fact[]; ticks: readonly string[]; onChange: (ticks: string[]) => void };

/** Picks the facts that go into a player's view. */
export function Ticks({ facts, ticks, onChange }: Props) {
  const choices = new Map(facts.map(({ id, group, label }) => [id, group ?? label]));
  const toggle = (id: string) =>
    onChange(ticks.includes(id) ? ticks.filter((each) => each !== id) : [...ticks, id]);
  return (
    <fieldset class="shown-ticks">
      <legend class="soft">The player sees only what you tick.</legend>
      {[...choices].map(([id, label]) => (
        <label key={id}>
          <input type="checkbox" checked={ticks.includes(id)} onChange={() => toggle(id)} />
          {label}
        </label>
      ))}
    </fieldset>
  );
}
