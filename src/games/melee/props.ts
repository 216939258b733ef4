import type { warriorActions } from "../../rules/melee/actions";
import type { HouseRules } from "../../rules/melee/editions";
import type { FigureActions } from "../../rules/melee/figure-actions";
import type { Figure, Warrior } from "../../rules/melee/schema";
import { capitalise } from "../../rules/text";
import type { Act } from "../../sheet/act";
import type { Edit, EditOptions } from "../../sheet/edit";

/** One figure, wherever he is kept: on his own sheet, on an elephant or in a fight. */
export type FigureProps = { figure: Figure; rules: HouseRules; edit: Edit<Figure> };

export type WarriorAct = Act<Warrior, typeof warriorActions>;

type FigureAct = Act<unknown, FigureActions>;

/** For the cards that he is played with. `onMap` leaves out the controls for what follows from his hex. */
export type PlayProps = FigureProps & { act: FigureAct; onMap?: boolean };

/** The `act` of one figure. The record's own takes the same names and arguments, and his `address` besides. */
export const actAt =
  (
    act: (name: keyof FigureActions, args: never, options?: EditOptions) => ReturnType<FigureAct>,
    address: object,
  ): FigureAct =>
  (name, args, options) =>
    act(name, { ...args, ...address } as never, options);

export const optionsOf = <T extends string>(values: readonly T[], labels: Partial<Record<T, string>> = {}) =>
  values.map((value) => ({ value, label: labels[value] ?? capitalise(value) }));
