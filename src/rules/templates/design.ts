import * as z from "zod/mini";
import { nameField, notesField } from "../fields";
import { type Template, templateSchema } from "./template";

/** A template as a record of the library. The record's name stands for the template's. */
export const designSchema = z.strictObject({
  name: nameField,
  notes: notesField,
  template: templateSchema,
  /** The keys of deleted fields. Sheets may still hold their values, so no new field takes one. */
  retired: z.optional(z.record(z.string(), z.literal(true))),
});

export type Design = z.infer<typeof designSchema>;

export const emptyTemplate = (): Template => ({ format: 1, name: "", sections: [] });

export const designOf = (template: Template): Design => ({ name: template.name, notes: "", template });

/** The template that a sheet or a file takes from the record. */
export const templateOf = ({ name, template }: Design): Template => ({
  ...template,
  name: name.trim() || template.name,
});
