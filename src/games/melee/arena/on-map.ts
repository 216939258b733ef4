import { onMap } from "../../../rules/melee/arena/settle";
import type { Fight } from "../../../rules/melee/fight/schema";
import { withTickets } from "../../../rules/melee/fight/tickets";
import type { SheetProps } from "../../../sheet/kind";
import type { ArenaProps, MapActions } from "./props";

/** A sheet's props, as the map's screens need them. */
export const propsOnMap = ({ value, edit, act, setEditing }: SheetProps<Fight, MapActions>): ArenaProps => ({
  fight: onMap(value),
  // Another tab may have taken the map away.
  edit: (label, change, options) =>
    edit(label, (latest) => change(latest.arena ? onMap(withTickets(latest)) : latest), options),
  act,
  setEditing,
});
