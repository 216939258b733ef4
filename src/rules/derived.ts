import { signed, unsigned } from "./text";

export type Term = { label: string; amount: number };
export type Derived = { value: number; terms: Term[] };

export const term = (label: string, amount: number): Term => ({
  label,
  amount,
});

/** Sums a base and its modifiers. A modifier that is absent or zero explains nothing, so it is left out. */
export function derive(base: Term, ...modifiers: (Term | false | null | undefined)[]): Derived {
  const terms = [
    base,
    ...modifiers.filter((modifier): modifier is Term => Boolean((modifier || undefined)?.amount)),
  ];
  return { value: terms.reduce((sum, { amount }) => sum + amount, 0), terms };
}

/** A derived number with more modifiers on it. */
export function adjust(derived: Derived, ...modifiers: (Term | false | null | undefined)[]): Derived {
  const [base = term("Base", 0), ...earlier] = derived.terms;
  return derive(base, ...earlier, ...modifiers);
}

export const termAmount = ({ amount }: Term, index: number) => (index ? signed(amount) : unsigned(amount));

/** A derived number's terms in words: "DX 12, bronze −4, large shield −1". */
export const explain = ({ terms }: Derived) =>
  terms.map((each, index) => `${each.label} ${termAmount(each, index)}`).join(", ");
