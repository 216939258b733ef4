import { actions } from "../../../rules/templates/actions";
import { exampleSheet, newSheet, sheetSchema } from "../../../rules/templates/sheet";
import type { Template } from "../../../rules/templates/template";
import { openWords, view } from "../../../rules/templates/view";
import { defineKind } from "../../../sheet/kind";
import { TemplateSheet } from "./TemplateSheet";

/** The kind of record for sheets that start from this template. Each sheet then goes by its own copy. */
export const sheetKind = (template: Template) =>
  defineKind({
    migrations: [],
    schema: sheetSchema,
    create: () => newSheet(template),
    ...(template.example && { example: () => exampleSheet(template) }),
    summarize: (sheet) => ({
      name: sheet.name.trim() || sheet.template.name.trim() || "Sheet",
      line: openWords(sheet, sheet.template.line) ?? sheet.template.name,
    }),
    turnOf: (sheet) => openWords(sheet, sheet.template.turn),
    view,
    actions,
    Sheet: TemplateSheet,
  });
