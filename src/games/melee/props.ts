import type { HouseRules } from "../../rules/melee/editions";
import type { Figure } from "../../rules/melee/schema";
import { capitalise } from "../../rules/text";
import type { Edit } from "../../sheet/edit";

/** One figure, wherever he is kept: on his own sheet, on an elephant or in a fight. */
export type FigureProps = { figure: Figure; rules: HouseRules; edit: Edit<Figure> };

export const optionsOf = <T extends string>(values: readonly T[], labels: Partial<Record<T, string>> = {}) =>
  values.map((value) => ({ value, label: labels[value] ?? capitalise(value) }));
