import { capitalise, unsigned } from "../../text";
import { CAREER_DOUBTFUL } from "../career/house";
import { formatKg } from "../character/load";
import { type CombatHouse, DOUBTFUL, type Doubt } from "./house";
import { cellDoubts, isWeight } from "./listed";

/** Every unconfirmed number that `combatHouse` can replace, by topic. */
export const DOUBTS: Record<"Combat" | "Weapons" | "Careers", Record<string, Doubt>> = {
  Combat: DOUBTFUL,
  Weapons: cellDoubts(),
  Careers: CAREER_DOUBTFUL,
};

export function formatDoubt(key: string, doubt: Doubt, value = doubt.book) {
  if (doubt.switch) return value ? "Yes" : "No";
  return isWeight(key) ? formatKg(value) : capitalise(doubt.options?.[value - doubt.min] ?? unsigned(value));
}

/** The book's own number is no house rule, so it is not kept. */
export function withRule(
  house: CombatHouse | undefined,
  key: string,
  value: number,
  book: number,
): CombatHouse {
  const { [key]: _old, ...others } = house ?? {};
  return value === book ? others : { ...others, [key]: value };
}
