/** What a template and its sheet may hold. They keep a stranger's template from exhausting a phone. */
export const LIMITS = {
  /** Bytes of a template as JSON. */
  size: 100_000,
  sections: 30,
  /** All fields, those of lists included. */
  fields: 400,
  /** Fields of one list, which every row repeats. */
  rowFields: 40,
  tables: 30,
  tableRows: 300,
  tableColumns: 12,
  options: 100,
  /** Steps of one button. */
  steps: 60,
  asks: 8,
  /** Rows on one sheet, in all its lists. */
  rows: 300,
  /** Lines that one press writes in the log. */
  logLines: 300,
  pips: 100,
  /** Dice that one press of a button throws. */
  dice: 100,
  sides: 1000,
  /** Characters of a name in a formula. */
  id: 40,
  label: 80,
  /** Characters of a formula. */
  formula: 500,
  /** Characters of any text that is typed or worked out. */
  text: 2000,
  /** Brackets and operators inside each other. */
  depth: 50,
  /** Formulas that wait for each other. */
  chain: 30,
  number: 1e12,
  /** Parts of formulas that are worked out for one value, and for a whole sheet or press. */
  valueWork: 100_000,
  sheetWork: 1_000_000,
} as const;
