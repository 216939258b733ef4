import { MAX_NAME } from "../../rules/fields";
import type { Fact } from "../../sheet/facts";
import type { ShownCard } from "./shown";

export const openTicks = (facts: readonly Fact[]) => facts.filter(({ open }) => open).map(({ id }) => id);

/** Holds the ticked facts and nothing else. The name is the heading, and neighbours with one label share a row. */
export function cardOf(facts: readonly Fact[], ticks: readonly string[]): ShownCard {
  const card: ShownCard = { title: "What you see", rows: [] };
  for (const { id, label, text } of facts) {
    if (!ticks.includes(id)) continue;
    const last = card.rows.at(-1);
    if (id === "name") card.title = text;
    else if (last?.label === label) last.text += `\n${text}`;
    else card.rows.push({ label, text });
  }
  return card;
}

/** A card as a record of its own. */
export const cardValue = ({ title, rows }: ShownCard) => ({ name: title.slice(0, MAX_NAME), rows });
