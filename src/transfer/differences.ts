import type { StoredKind, Value } from "../store";

export type Difference = { field: string; mine: string; theirs: string };

const MAX_DIFFERENCES = 30;
const MAX_SHOWN = 120;

/** A value's fields in its sheet's own words. Fields with one label are read together. */
export function wordsOf(kind: StoredKind, value: Value) {
  const words = new Map<string, string>();
  for (const { label, text } of kind.fieldsOf?.(value) ?? [])
    words.set(label, [words.get(label), text].filter(Boolean).join("; "));
  return words;
}

/** Texts cut to a readable length. Long ones start a little before the place where they part. */
export function excerpts(texts: readonly (string | undefined)[]) {
  const [first = ""] = texts;
  let at = 0;
  while (at < first.length && texts.every((text) => text?.[at] === first[at])) at++;
  return texts.map((whole) => {
    const text = at > MAX_SHOWN / 2 ? `…${whole?.slice(at - MAX_SHOWN / 4)}` : whole || "none";
    return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
  });
}

/** The labels of the fields that do not read the same in all of these. */
export const differingFields = (all: readonly Map<string, string>[]) =>
  [...new Set(all.flatMap((words) => [...words.keys()]))].filter((label) =>
    all.some((words) => (words.get(label) ?? "") !== (all[0]?.get(label) ?? "")),
  );

export function differencesOf(kind: StoredKind, mine: Value, theirs: Value): Difference[] {
  const both = [wordsOf(kind, mine), wordsOf(kind, theirs)];
  return differingFields(both)
    .slice(0, MAX_DIFFERENCES)
    .map((field) => {
      const [ours = "", others = ""] = excerpts(both.map((words) => words.get(field)));
      return { field, mine: ours, theirs: others };
    });
}
