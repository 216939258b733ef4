import * as z from "zod/mini";
import { actionOn, noArgs } from "../../src/rules/action";
import { nameField, notesField, wholeField } from "../../src/rules/fields";
import { Refusal, report } from "../../src/rules/report";
import { plays } from "../../src/rules/seat";

export const FINISH = 12;

export const schema = z.strictObject({
  name: nameField,
  inches: wholeField(0, FINISH),
  bet: wholeField(0, 99),
  notes: notesField,
});

/** Format 1 measured the track in feet. */
export const migrations = [({ feet, ...snail }) => ({ ...snail, inches: feet * 12 })];

export const actions = {
  crawl: actionOn()({
    args: noArgs,
    may: (_snail, seat) => plays(seat, "snail"),
    label: () => "Crawled",
    *run(snail) {
      if (snail.inches === FINISH) throw new Refusal("The race is over.");
      const inches = Math.min(FINISH, snail.inches + (yield { dice: 1, why: "Inches crawled" }));
      return report({ ...snail, inches }, `Crawled to inch ${inches}.`);
    },
  }),
};

export const view = ({ name, inches, bet }, seat) => ({
  name,
  inches,
  ...((seat.role === "reader" || plays(seat, "snail")) && { bet }),
});
