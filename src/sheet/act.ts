import { type Actions, type ArgsOf, perform, prepare } from "../rules/action";
import { OWNER } from "../rules/seat";
import { collectDice } from "./dice/roll";
import { type Edit, type EditOptions, type Outcome, refuse, refused } from "./edit";

/** Carries out one of a kind's named actions. It waits only if the table's own dice have to be asked for. */
export type Act<T, Table = Actions<T>> = <Name extends keyof Table & string>(
  name: Name,
  args: ArgsOf<Table[Name]>,
  options?: EditOptions,
) => Promise<Outcome<T>>;

/** An act collects its dice, and is then an edit that performs the request on the latest record. */
export const actorOf =
  <T>(actions: Actions<T>, current: () => T, edit: Edit<T>): Act<T> =>
  (name, args, options) =>
    new Promise((resolve) => {
      try {
        const { label, start } = prepare(actions, current(), OWNER, name, args);
        collectDice(
          label,
          start,
          (dice) =>
            resolve(edit(label, (latest) => perform(actions, latest, OWNER, { name, args, dice }), options)),
          (reason) => resolve(refused(reason)),
        );
      } catch (error) {
        resolve(refuse(error));
      }
    });
