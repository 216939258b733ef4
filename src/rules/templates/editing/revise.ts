import { Refusal } from "../../report";
import { unsigned } from "../../text";
import type { Design } from "../design";
import { LIMITS } from "../limits";
import { namesOf } from "../names";
import { newSheet } from "../sheet";
import { fieldsOf, keyOf, RESERVED, type Template, templateSchema } from "../template";

const keysOf = (template: Template) => [
  ...namesOf(template).fields.keys(),
  ...namesOf(template).tables.keys(),
];

/** An id made from a label. No name in the template has it, and no deleted field had it. */
export function freshId({ template, retired = {} }: Design, label: string) {
  const locals = fieldsOf(template).flatMap(({ field }) =>
    field.type === "button"
      ? [...(field.asks ?? []), ...field.steps].map((part) => ("id" in part ? part.id : ""))
      : [],
  );
  const columns = template.tables?.flatMap(({ columns }) => columns) ?? [];
  const taken = new Set(
    [...RESERVED, ...keysOf(template), ...Object.keys(retired), ...locals, ...columns].map(keyOf),
  );
  const words =
    keyOf(label)
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join("_") ?? "";
  const short = words.slice(0, LIMITS.id - 10).replace(/\p{Cs}/u, "");
  // A formula would read "d20" as dice.
  const stem = /^(?!d\d+$)\p{L}/u.test(short) ? short : `n_${short}`;
  let id = stem;
  for (let count = 2; taken.has(id); count++) id = `${stem}_${count}`;
  return id;
}

function refusalOf(template: Template) {
  const issue = templateSchema.safeParse(template).error?.issues[0];
  if (issue?.code === "too_big") {
    const what = issue.origin === "array" ? issue.path.at(-1) : issue.origin === "string" ? "characters" : "";
    return `That would pass the limit of ${`${unsigned(Number(issue.maximum))} ${String(what)}`.trim()}.`;
  }
  if (issue?.code === "too_small")
    return `It must be ${issue.inclusive ? "at least" : "above"} ${unsigned(Number(issue.minimum))}.`;
  if (issue?.path.at(-1) === "type") return "Lists go only two deep.";
  return issue && (issue.code === "custom" ? issue.message : "A template cannot hold that value.");
}

/** The record with a changed template. It refuses one past a limit, and remembers the ids that have gone. */
export function revised(design: Design, template: Template): Design {
  const refusal = refusalOf(template);
  if (refusal) throw new Refusal(refusal);
  // Refuses more starting rows than a sheet holds.
  newSheet(template);
  const kept = new Set(keysOf(template));
  const gone = keysOf(design.template).flatMap((key) => (kept.has(key) ? [] : [[key, true]]));
  return { ...design, template, retired: { ...design.retired, ...Object.fromEntries(gone) } };
}
