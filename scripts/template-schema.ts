import * as z from "zod/mini";
import { templateSchema } from "../src/rules/templates/template";

/** By key. They are kept here so that the app does not carry them. */
const DESCRIPTIONS: Record<string, string> = {
  format: "The version of this format.",
  help: "Paragraphs of help.",
  credit: "Whose game or article the sheet serves.",
  line: "The sheet's line in the library. {formula} stands for that formula's value.",
  turn: "The heading that the log files an act under. {formula} stands for that formula's value.",
  tables: "Look-up tables. The first column is the key.",
  example: "A filled sheet: values by their fields' ids, and a list's value as its rows.",
  id: "The name that formulas use. Capitals are ignored, and no two fields or tables share one.",
  label: "The name that people read.",
  hint: "A few words of help at the field.",
  when: "A test. The section or field shows, or the step is taken, only while it holds.",
  secret: "A test. While it holds, players do not see this. false shows a formula that needs a secret.",
  fixed: "A test. While it holds, the value changes only under Edit or by a button.",
  freezes: "Whether the value can be frozen with its date.",
  start: "What a new sheet or row holds.",
  min: "The least value: a number or a formula.",
  max: "The greatest value, or a track's pips: a number or a formula.",
  step: "What one tap adds or takes off.",
  long: "Whether the text takes several lines.",
  table: "A table whose first column gives more options.",
  where: "A test that is worked out in each row.",
  other: "Whether anything else may be typed.",
  formula: "A formula, such as floor((str - 10) / 2).",
  text: "Words, in which {formula} stands for that formula's value.",
  warning: "Whether the note is a warning.",
  main: "Whether this is the sheet's main button.",
  asks: "Values that the button asks for before its steps.",
  steps: "What the button does, in order.",
  row: "What one row is called.",
  most: "The most rows that the list holds.",
  lines: "Empty rows on a printed blank.",
  reason: "Why the button refuses.",
  dice: "How many dice. Left out, it is 1.",
  sides: "The sides of each die. Left out, it is 6.",
  plus: "What is added to the roll.",
  counting: "The roll is then not the total, but how many dice show this or more.",
  field: "The id of a field.",
  list: "The id of a list.",
  to: "A formula for the new value.",
  verdict: "A few words that everyone may read. The first verdict that is reached stands.",
  detail: "One line under the verdict.",
};

export function templateJsonSchema() {
  const schema = z.toJSONSchema(templateSchema, {
    io: "input",
    // The backup's schema gives a template an id, which would wrap this one in a reference.
    metadata: z.registry(),
    reused: "ref",
    override({ jsonSchema: { properties = {} } }) {
      for (const [key, property] of Object.entries(properties))
        if (DESCRIPTIONS[key] && typeof property === "object") property.description = DESCRIPTIONS[key];
    },
  });
  return { title: "Muster template", ...schema };
}
