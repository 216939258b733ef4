import { useEffect } from "preact/hooks";
import { type Actions, type ArgsOf, perform, prepare } from "../rules/action";
import type { Thrown } from "../rules/procedure";
import { type Report, withDice } from "../rules/report";
import { OWNER } from "../rules/seat";
import { notice } from "../ui/notice";
import { collectDice, diceQuestion, promptScreen, tableDice } from "./dice/roll";
import { type DiceKeeper, keepWaitingDice, readWaitingDice } from "./dice/waiting";
import { type Edit, type EditOptions, type Outcome, refuse, refused } from "./edit";

/** Carries out one of a kind's named actions. It waits only if the table's own dice have to be asked for. */
export type Act<T, Table = Actions<T>> = <Name extends keyof Table & string>(
  name: Name,
  args: ArgsOf<Table[Name]>,
  options?: EditOptions,
) => Promise<Outcome<T>>;

/** Whose act it is, on a screen that several people share. */
export type Roller = { id: string; name: string; hidden: boolean };

/** An act collects its dice, and is then an edit that performs the request on the latest record. */
export const actorOf =
  <T>(actions: Actions<T>, current: () => T, edit: Edit<T>, who?: Roller): Act<T> =>
  (name, args, options) =>
    new Promise((resolve) => {
      try {
        const value = current();
        const { label, start } = prepare(actions, value, OWNER, name, args);
        // The run that collects the last throw has already worked out the result, for the value that it began with.
        let rolled: Report<T> | undefined;
        function* run() {
          rolled = yield* start();
        }
        const use = (dice: Thrown[]) => {
          const change = (latest: T) =>
            rolled && latest === value
              ? withDice(rolled, dice)
              : perform(actions, latest, OWNER, { name, args, dice });
          resolve(edit(label, change, { checkedLater: dice.length > 0, ...options }));
        };
        collectDice(who ? `${who.name}: ${label}` : label, run, use, {
          giveUp: (reason) => resolve(refused(reason)),
          ...(who ? { keptAs: `${who.id} ${label}`, unkept: who.hidden } : { asking: { name, args } }),
        });
      } catch (error) {
        resolve(refuse(error));
      }
    });

/** A table that is at hand is given at once, so that the act is made in the tap itself. */
export type Fetched<T> = Actions<T> | Promise<Actions<T>>;

type FetchActions<T> = (name: string) => Fetched<T>;

/** The actor for a kind's sheet. An action that the sheet did not open with is fetched first. */
export const actorOfKind =
  <T>(
    {
      actions = {},
      allActions,
    }: { actions?: Actions<T>; allActions?: (name: string, value: T) => Fetched<T> },
    current: () => T,
    edit: Edit<T>,
  ): Act<T> =>
  (name, args, options) => {
    const actWith = (table: Actions<T>) => actorOf(table, current, edit)(name, args, options);
    if (!allActions || Object.hasOwn(actions, name)) return actWith(actions);
    // Its question would open on whichever screen had come meanwhile.
    const screen = promptScreen.kept;
    const ifStillThere = (table: Actions<T>) =>
      promptScreen.kept === screen ? actWith(table) : refused("The sheet was closed.");
    const table = allActions(name, current());
    return table instanceof Promise ? table.then(ifStillThere, refuse) : actWith(table);
  };

/** Opens the dice prompt again for an action of this table that a restart, the lock or the curtain interrupted. */
export function useInterruptedAct<T>(
  actions: Actions<T> | FetchActions<T> | undefined,
  act: Act<T>,
  { kept }: { kept: DiceKeeper },
  ready = true,
) {
  useEffect(() => {
    const asking = ready && tableDice.peek() && !diceQuestion.peek() && readWaitingDice(kept)?.asking;
    if (!asking || !actions) return;
    let wanted = true;
    const resume = async (table: Actions<T>) => {
      if (!wanted || !Object.hasOwn(table, asking.name)) return;
      const { ok } = await act(asking.name, asking.args as never);
      // An action that the record no longer allows would otherwise be refused at every opening.
      if (!ok && notice.peek()?.problem) keepWaitingDice(kept);
    };
    const table = typeof actions === "function" ? actions(asking.name) : actions;
    if (table instanceof Promise) table.then(resume, refuse);
    else resume(table);
    return () => {
      wanted = false;
    };
  }, [ready, kept]);
}
