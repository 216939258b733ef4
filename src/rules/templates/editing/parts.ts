// What each part of a template can hold, read from the format itself, and how a new one starts.
import { Refusal } from "../../report";
import type { Design } from "../design";
import { type Field, fieldsOf, type Step, templateSchema } from "../template";
import type { Part } from "./paths";
import { freshId } from "./revise";

/** As much of a zod schema as tells its properties. */
type Schema = {
  def: {
    type: string;
    shape?: Shape;
    element?: Schema;
    innerType?: Schema;
    options?: Schema[];
    values?: string[];
  };
};
export type Shape = Record<string, Schema>;

export const TEMPLATE_SHAPE = templateSchema.shape as unknown as Shape;

export const isOptional = (schema?: Schema) => schema?.def.type === "optional";

export type Sort = Field["type"] | Step["do"] | "sections" | "tables" | "columns" | "rows";

/** The sorts of item that the list under this property takes, each with its properties. */
export function sortsIn(shape: Shape, key: string) {
  const list = shape[key]?.def;
  const item = (list?.innerType?.def ?? list)?.element;
  return new Map(
    (item?.def.options ?? [item]).map((each) => {
      const own = each?.def.shape ?? {};
      return [((own.type ?? own.do)?.def.values?.[0] ?? key) as Sort, own];
    }),
  );
}

const STARTS: Partial<Record<Sort, Part>> = {
  sections: { fields: [] },
  tables: { columns: ["key", "value"], rows: [] },
  track: { max: 10, start: "full" },
  list: { fields: [] },
  roll: { dice: 1, sides: 20 },
};

/** A new item for a list. Whatever else it must have starts as empty text. */
export function newPart(design: Design, sort: Sort, shape: Shape, label: string): unknown {
  if (sort === "rows") return [];
  if (!label && (shape.id || sort === "columns")) throw new Refusal("Type its label first.");
  const id = freshId(design, label);
  if (sort === "columns") return id;
  const known: Part = {
    type: sort,
    do: sort,
    id,
    label,
    title: label,
    verdict: label,
    reason: label,
    text: label,
  };
  const needed = Object.keys(shape).filter((key) => !isOptional(shape[key]));
  const part: Part = { ...Object.fromEntries(needed.map((key) => [key, known[key] ?? ""])), ...STARTS[sort] };
  if (sort !== "button") return part;
  const roll = { do: "roll", id: freshId(design, `${id.slice(0, 20)} roll`), label, ...STARTS.roll };
  const hasMain = fieldsOf(design.template).some(({ field }) => "main" in field && field.main);
  return { ...part, ...(!hasMain && { main: true }), steps: [roll] };
}
