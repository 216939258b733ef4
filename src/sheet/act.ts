import { useEffect } from "preact/hooks";
import { type Actions, type ArgsOf, perform, prepare } from "../rules/action";
import type { Thrown } from "../rules/procedure";
import { type Report, withDice } from "../rules/report";
import { OWNER } from "../rules/seat";
import { collectDice, diceQuestion, NOT_THROWN, promptScreen, tableDice } from "./dice/roll";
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

/** Acts once the table is here, unless the screen has gone: its question would open on whichever had come meanwhile. */
function withTable<T>(table: Fetched<T>, actWith: (table: Actions<T>) => Promise<Outcome<T>>) {
  if (!(table instanceof Promise)) return actWith(table);
  const screen = promptScreen.kept;
  return table.then(
    (fetched) => (promptScreen.kept === screen ? actWith(fetched) : refused(NOT_THROWN)),
    refuse,
  );
}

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
    return withTable(allActions(name, current()), actWith);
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
    const { name, args } = asking;
    withTable(typeof actions === "function" ? actions(name) : actions, async (table) => {
      if (!Object.hasOwn(table, name)) return refused(NOT_THROWN);
      const outcome = await act(name, args as never);
      // An action that the record no longer allows would otherwise be refused at every opening.
      if (!outcome.ok && outcome.refusal !== NOT_THROWN) keepWaitingDice(kept);
      return outcome;
    });
  }, [ready, kept]);
}
