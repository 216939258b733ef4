import type { Fight } from "../../../../rules/melee/fight/schema";
import { Switch } from "../../../../ui/choices";

type Props = {
  side: Fight["sides"][number];
  act: (name: "playByApp", args: { side: number; on: boolean }) => unknown;
};

export const AppSwitch = ({ side, act }: Props) => (
  <Switch
    label="Played by the app"
    checked={Boolean(side.byApp)}
    onChange={(on) => act("playByApp", { side: side.id, on })}
  />
);
