import { designOf, designSchema, emptyTemplate } from "../../../rules/templates/design";
import { templateSchema } from "../../../rules/templates/template";
import { defineKind } from "../../../sheet/kind";
import { Notes } from "../../../sheet/Notes";
import adventurer from "../adventurer.json";

export const kind = defineKind({
  migrations: [],
  schema: designSchema,
  create: () => designOf(emptyTemplate()),
  example: () => designOf(templateSchema.parse(adventurer)),
  summarize: ({ name }) => ({ name: name.trim() || "Template", line: "Template" }),
  view: ({ name }) => ({ name }),
  Sheet: ({ value, edit }) => <Notes value={value} edit={edit} about="template" />,
});
