import { actions } from "../../../rules/templates/actions";
import { emptyTemplate } from "../../../rules/templates/design";
import { exampleSheet, newSheet, type Sheet, sheetSchema } from "../../../rules/templates/sheet";
import type { Template } from "../../../rules/templates/template";
import { thawed, updated } from "../../../rules/templates/update";
import { openWords, view } from "../../../rules/templates/view";
import { defineKind } from "../../../sheet/kind";
import { exposes, facts, fields } from "./facts";
import { summarize } from "./summarize";
import { TemplateSheet } from "./TemplateSheet";
import { UpdateOffer } from "./update/UpdateOffer";

/** One copy may have had an update, and the other have changed a field that it removed. */
function afterMerge(sheet: Sheet) {
  try {
    const { after, noted } = updated(sheet, sheet.template);
    return noted.length ? after : sheet;
  } catch {
    // Refused, the stray value stays where it is.
    return sheet;
  }
}

/** The kind of record for sheets of a shipped template, or else of any template. Each sheet goes by its own copy. */
export const sheetKind = (shipped?: Template) =>
  defineKind({
    migrations: [],
    schema: sheetSchema,
    create: () => newSheet(shipped ?? emptyTemplate()),
    ...(shipped?.example && { example: () => exampleSheet(shipped) }),
    summarize,
    turnOf: (sheet) => openWords(sheet, sheet.template.turn),
    view,
    facts,
    fields,
    exposes,
    actions,
    relinked: (sheet, idFor) => (sheet.source ? { ...sheet, source: idFor(sheet.source) } : sheet),
    afterMerge,
    honours: (merged, copy) => !thawed(copy, merged).length,
    print: () => import("../print/Print"),
    Sheet: (props) => (
      <>
        <UpdateOffer {...props} shipped={shipped} />
        <TemplateSheet {...props} />
      </>
    ),
  });
