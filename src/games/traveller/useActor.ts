import type { Actions } from "../../rules/action";
import { type Act, actorOf, useInterruptedAct } from "../../sheet/act";
import type { Edit } from "../../sheet/edit";
import { useRecords } from "../../sheet/records";

/** The actor for a screen that has a table of its own. It takes up an interrupted action. */
export function useActor<T, Table extends Actions<T>>(actions: Table, current: () => T, edit: Edit<T>) {
  const act = actorOf(actions, current, edit);
  useInterruptedAct(actions, act, useRecords());
  return act as Act<T, Table>;
}
