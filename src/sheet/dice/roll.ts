import { signal } from "@preact/signals";
import {
  advance,
  type DiceRequest,
  drive,
  fairDie,
  type Procedure,
  replay,
  type Thrown,
  throwDice,
} from "../../rules/procedure";
import type { Report } from "../../rules/report";
import { messageOf, showProblem } from "../../ui/notice";
import { preference } from "../../ui/preference";
import type { Edit } from "../edit";

export const appDie = fairDie(() => crypto.getRandomValues(new Uint8Array(1))[0] ?? 0);

/** On when the player throws real dice and taps in the totals. */
export const tableDice = preference("tableDice", false);

export type DiceQuestion = {
  label: string;
  request: DiceRequest;
  thrown: readonly Thrown[];
  answer: (total: number) => void;
  back: () => void;
  rollTheRest: () => void;
  cancel: () => void;
};

export const diceQuestion = signal<DiceQuestion | undefined>(undefined);

function rollTheRest(procedure: Procedure<unknown>, known: readonly Thrown[]): Thrown[] {
  const thrown: Thrown[] = [];
  drive(procedure, (request) => {
    const total = known[thrown.length]?.total ?? throwDice(request.dice, appDie);
    thrown.push({ ...request, total });
    return total;
  });
  return thrown;
}

/** Gets every throw that a procedure needs, from the app or the table. Cancelled or refused, it calls `giveUp`. */
export function collectDice(
  label: string,
  start: () => Procedure<unknown>,
  use: (thrown: Thrown[]) => void,
  giveUp?: (reason: string) => void,
) {
  let asked = false;
  const proceed = (thrown: Thrown[], ask: boolean) => {
    // An act that asks for no dice, such as lifting a curtain, leaves another act's question waiting.
    if (asked) diceQuestion.value = undefined;
    try {
      if (!ask) return use(rollTheRest(start(), thrown));
      const progress = advance(
        start(),
        thrown.map(({ total }) => total),
      );
      if (progress.done) return use(thrown);
      const { request } = progress;
      asked = true;
      diceQuestion.value = {
        label,
        request,
        thrown,
        answer: (total) => proceed([...thrown, { ...request, total }], true),
        back: () => proceed(thrown.slice(0, -1), true),
        rollTheRest: () => proceed(thrown, false),
        cancel: () => {
          diceQuestion.value = undefined;
          giveUp?.("The dice were not thrown.");
        },
      };
    } catch (error) {
      showProblem(error);
      giveUp?.(messageOf(error));
    }
  };
  proceed([], tableDice.value);
}

export type Roller<T> = (label: string, rule: (value: T) => Procedure<Report<T>>) => void;

/** Like `edit`, for a rule that needs dice: collects them first, then replays them on the latest record. */
export const roller =
  <T>(value: T, edit: Edit<T>): Roller<T> =>
  (label, rule) =>
    collectDice(
      label,
      () => rule(value),
      (thrown) => edit(label, (latest) => replay(rule(latest), thrown)),
    );
