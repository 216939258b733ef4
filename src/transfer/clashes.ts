import type { StoredKind, Value } from "../store";
import { differencesOf, differingFields, excerpts, wordsOf } from "./differences";
import { merge, type Sides } from "./merge";

/** For a number, "sum" counts both copies' changes. */
export type Answer = "mine" | "theirs" | "sum";

/** A thing that both copies changed: its name, and how it read before and would read after each answer. */
export type Clash = { field: string; was: string; answers: { answer: Answer; text: string }[] };

/** More questions than this are better answered by choosing a whole copy. */
const MAX_CLASHES = 12;

function partFor(answer: Answer | "base", clash: Sides) {
  const { base = 0, mine, theirs } = clash;
  if (answer !== "sum") return clash[answer];
  const numbers = typeof base === "number" && typeof mine === "number" && typeof theirs === "number";
  return numbers ? mine + theirs - base : Number.NaN;
}

/** How two copies that descend from `base` can be made one, or undefined if that gives no valid record. */
export function planMerge(kind: StoredKind, sides: Sides & { mine: Value }) {
  let count = 0;
  function resolve(answers: readonly (Answer | "base" | undefined)[]) {
    count = 0;
    const merged = merge(sides, (clash) => partFor(answers[count++] ?? "mine", clash), kind.listKey);
    const value = kind.schema.safeParse(merged).data;
    const copies = [sides.mine, sides.theirs as Value];
    if (value && copies.some((copy) => kind.honours?.(value, copy) === false)) return undefined;
    return value && (kind.afterMerge?.(value) ?? value);
  }
  const plain = resolve([]);
  if (!plain || count > MAX_CLASHES) return undefined;

  function describe(at: number): Clash {
    const outcomes = (["base", "mine", "theirs", "sum"] as const).flatMap((answer) => {
      const value = resolve([...Array(at).fill("mine"), answer]);
      return value ? { answer, words: wordsOf(kind, value) } : [];
    });
    const fields = differingFields(outcomes.map(({ words }) => words));
    const texts = excerpts(
      outcomes.map(({ words }) => fields.map((field) => words.get(field) || "none").join("; ")),
    );
    const shown = outcomes.map(({ answer }, index) => ({ answer, text: texts[index] ?? "" }));
    return {
      field: fields.join("; "),
      was: shown.find(({ answer }) => answer === "base")?.text ?? "",
      answers: shown.flatMap(({ answer, text }) => (answer === "base" ? [] : { answer, text })),
    };
  }
  const clashes = Array.from({ length: count }, (_, at) => at).map(describe);
  // A clash with one valid answer would take the other copy's change away without a real choice.
  if (clashes.some(({ answers }) => answers.length < 2)) return undefined;
  // A clash that the sheet has no words for is in its ids: each copy has given the same one to a different thing.
  if (clashes.some(({ field }) => !field)) return undefined;
  return { clashes, taken: differencesOf(kind, sides.mine, plain), resolve };
}

export type Merge = NonNullable<ReturnType<typeof planMerge>>;
