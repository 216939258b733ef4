import { isOwner } from "../../../rules/seat";
import { designOf, designSchema, emptyTemplate } from "../../../rules/templates/design";
import { fieldsOf, templateSchema } from "../../../rules/templates/template";
import { plural } from "../../../rules/text";
import { fact, OPEN } from "../../../sheet/facts";
import { defineKind } from "../../../sheet/kind";
import adventurer from "../adventurer.json";
import { Editor } from "./Editor";
import { linesOf } from "./wording";

export const kind = defineKind({
  migrations: [],
  schema: designSchema,
  create: () => designOf({ ...emptyTemplate(), sections: [{ title: "Main", fields: [] }] }),
  example: () => designOf(templateSchema.parse(adventurer)),
  summarize: ({ name, template }) => ({
    name: name.trim() || "Template",
    line: `Template, ${plural(fieldsOf(template).length, "field")}`,
  }),
  view: (design, seat) => ({
    name: design.name,
    sections: design.template.sections.map(({ title, fields }) => ({
      title,
      labels: fields.map(({ label }) => label).join(", "),
    })),
    ...(isOwner(seat) && { record: design }),
  }),
  facts: ({ name, sections }) => [
    ...fact("name", "Name", name, OPEN),
    ...sections.flatMap(({ title, labels }) =>
      fact("sections", title || "Section", labels, { group: "Sections", ...OPEN }),
    ),
  ],
  fields: ({ record }) => (record ? linesOf(record) : []),
  listKey: ({ id, title }) => id ?? title,
  print: async () => (await import("../print/Print")).designPrint,
  Sheet: Editor,
});
