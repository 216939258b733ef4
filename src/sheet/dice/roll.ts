import { signal } from "@preact/signals";
import { sumOf } from "../../rules/numbers";
import {
  advance,
  type DiceRequest,
  drive,
  fairDie,
  type Procedure,
  sameRequest,
  type Thrown,
} from "../../rules/procedure";
import { messageOf, showProblem } from "../../ui/notice";
import { preference } from "../../ui/preference";
import { type DiceKeeper, keepWaitingDice, readWaitingDice, type WaitingDice } from "./waiting";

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
  /** Closes the prompt. The throws so far are there when the same roll is begun again. */
  cancel: () => void;
  /** The screen is going away. Its prompt opens again when the screen does. */
  suspend: () => void;
};

export const diceQuestion = signal<DiceQuestion | undefined>(undefined);

/** Where the screen that shows the dice prompt keeps its throws. */
export const promptScreen: { kept?: DiceKeeper } = {};

/** The outcome of a roll that was cancelled, or whose screen went away. The rules have not refused it. */
export const NOT_THROWN = "The dice were not thrown.";

export function rollTheRest(procedure: Procedure<unknown>, known: readonly Thrown[]): Thrown[] {
  const thrown = [...known];
  let used = 0;
  drive(procedure, (request) => {
    const given = thrown[used++];
    if (given) return given.total;
    const faces = Array.from({ length: request.dice }, () => appDie(request.sides));
    const total = sumOf(faces);
    thrown.push({ ...request, total, faces });
    return total;
  });
  return thrown;
}

/** The earlier throws that are still the ones that the procedure asks for. */
function stillWanted(procedure: Procedure<unknown>, earlier: readonly Thrown[]) {
  const wanted: Thrown[] = [];
  let step = procedure.next(0);
  for (const thrown of earlier) {
    if (step.done || !sameRequest(step.value, thrown)) break;
    step = procedure.next(thrown.total);
    // A roll is never finished by old throws alone.
    if (!step.done) wanted.push(thrown);
  }
  return wanted;
}

type Options = {
  /** Called in place of `use` if the roll is cancelled or refused. */
  giveUp?: (reason: string) => void;
  asking?: WaitingDice["asking"];
  /** The app rolls, whatever the dice switch says. */
  appDice?: boolean;
  /** The roll is a hidden record's on a visible screen, which keeps its throws in the clear. */
  unkept?: boolean;
  /** What its throws are kept under, where the label holds a name that must not be stored. */
  keptAs?: string;
};

/** Gets every throw that a procedure needs, from the app or the table. */
export function collectDice(
  label: string,
  start: () => Procedure<unknown>,
  use: (thrown: Thrown[]) => void,
  { giveUp, asking, appDice, unkept, keptAs = label }: Options = {},
) {
  const kept = unkept ? undefined : promptScreen.kept;
  const keep = (waiting?: WaitingDice) => kept && keepWaitingDice(kept, waiting);
  const close = () => {
    diceQuestion.value = undefined;
    giveUp?.(NOT_THROWN);
  };
  let asked: DiceQuestion | undefined;
  function attempt(work: () => void) {
    // An act that needs no dice, such as lifting a curtain, leaves another's question standing.
    if (diceQuestion.peek() === asked) diceQuestion.value = undefined;
    try {
      work();
    } catch (error) {
      if (asked) keep();
      showProblem(error);
      giveUp?.(messageOf(error));
    }
  }
  function finish(thrown: Thrown[]) {
    if (thrown.length) keep();
    use(thrown);
  }
  function ask(thrown: Thrown[]) {
    const progress = advance(
      start(),
      thrown.map(({ total }) => total),
    );
    if (progress.done) return finish(thrown);
    const { request } = progress;
    keep({ label: keptAs, thrown, asking });
    asked = {
      label,
      request,
      thrown,
      answer: (total) => attempt(() => ask([...thrown, { ...request, total }])),
      back: () => attempt(() => ask(thrown.slice(0, -1))),
      rollTheRest: () => attempt(() => finish(rollTheRest(start(), thrown))),
      cancel() {
        keep(thrown.length ? { label: keptAs, thrown } : undefined);
        close();
      },
      suspend: close,
    };
    diceQuestion.value = asked;
  }
  attempt(() => {
    if (appDice || !tableDice.value) return finish(rollTheRest(start(), []));
    const earlier = kept && readWaitingDice(kept);
    ask(earlier?.label === keptAs ? stillWanted(start(), earlier.thrown) : []);
  });
}
