import { setRevealed } from "../../../rules/sight";
import type { Fighter } from "../../../rules/traveller/firefight/schema";
import { Switch } from "../../../ui/choices";
import type { FirefightProps } from "./props";

export const Sight = ({ fighter, edit }: Pick<FirefightProps, "edit"> & { fighter: Fighter }) => (
  <Switch
    label="Revealed to the players"
    checked={fighter.revealed}
    onChange={(on) => edit("Changed who is in sight", (latest) => setRevealed(latest, fighter.id, on))}
  />
);
